//! Maps and projects as their authors make them.

#[test]
fn the_stock_kit_loads() {
    let text = r#"<map width="16" height="15" tilewidth="16" tileheight="16"/>"#;
    assert_eq!(vblank::Level::from_tmx("empty", text).unwrap().bounds(), vblank::Aabb::int(0, 0, 256, 240));
}

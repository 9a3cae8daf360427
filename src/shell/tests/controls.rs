use super::*;
use crate::shell::menu_layout::{MenuLayout, PointerTarget};
use crate::shell::{Pad, Request};

impl Shell {
    fn touch(&mut self, button: Pad) {
        self.event(InputEvent::Down(Key::Touch(button)));
        self.event(InputEvent::Up(Key::Touch(button)));
    }

    fn place_of(&mut self, wanted: impl Fn(PointerTarget) -> bool) -> Option<[i32; 2]> {
        let rows = self.rows(self.menu.page().unwrap());
        let layout = MenuLayout::of(&self.menu, &rows, &self.canvas).unwrap();
        let (width, height) = (self.canvas.width() as i32, self.canvas.height() as i32);
        (0..height).flat_map(|y| (0..width).map(move |x| [x, y])).find(|at| wanted(layout.target(*at)))
    }

    /// Taps the arrow under a long page until the row shows, and then the row.
    fn tap_row(&mut self, label: &str, part: fn(usize) -> PointerTarget) {
        let index = self.rows(self.menu.page().unwrap()).iter().position(|row| row.label == label).unwrap();
        for _ in 0..4 {
            if let Some(place) = self.place_of(|it| it == part(index)) {
                return self.event(InputEvent::Click(place, Device::Touch));
            }
            let arrow = self.place_of(|it| matches!(it, PointerTarget::Scroll(1..))).unwrap();
            self.event(InputEvent::Click(arrow, Device::Touch));
        }
        panic!("`{label}` never came into view");
    }
}

fn at_title() -> Shell {
    Shell::open(Project::bundled(), None, Launch::default())
}

#[test]
fn taps_alone_change_and_reset_options_and_reach_the_compare_view() {
    let mut shell = at_title();
    shell.tap_row("Options", PointerTarget::Row);
    shell.tap_row("Music", PointerTarget::LeftArrow);
    shell.tap_row("Effects", PointerTarget::Row);
    shell.tap_row("Scale", PointerTarget::LeftArrow);
    assert_eq!((shell.settings.music_volume.0, shell.settings.effects_volume.0), (6, 9));
    assert_eq!((shell.scale(), shell.take_request()), (Some(2), Some(Request::Rescale)));
    shell.tap_row("Keys", PointerTarget::Row);
    shell.tap_row("Back", PointerTarget::Row);
    shell.tap_row("Reset options", PointerTarget::Row);
    assert_eq!((shell.settings.music_volume.0, shell.scale()), (7, None));
    shell.event(InputEvent::Click([-5, 9], Device::Touch));
    shell.tap_row("Compare lag", PointerTarget::Row);
    shell.tap_row("lab-crowd", PointerTarget::Row);
    assert!(shell.picture().width() > 512);
    shell.event(InputEvent::Click([50, 50], Device::Touch));
    shell.tap_row("Leave", PointerTarget::Row);
    assert_eq!((shell.picture().width(), shell.menu.page()), (256, Some(Page::Compare)));
}

#[test]
fn touch_buttons_cannot_be_rebound_or_lost() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.touch(Pad::Start);
    shell.pick("Keys");
    let before = shell.settings.keys.clone();
    shell.touch(Pad::South);
    assert!(shell.menu.is_rebinding());
    shell.touch(Pad::Start);
    shell.touch(Pad::South);
    shell.event(InputEvent::Click([128, 100], Device::Touch));
    assert!(!shell.menu.is_rebinding() && shell.settings.keys == before);

    shell.on_row("Left", "enter pad-right");
    shell.on_row("Hit boxes", "enter pad-start esc esc");
    let start = shell.player_x();
    shell.event(InputEvent::Down(Key::Touch(Pad::Right)));
    shell.wait(20);
    shell.touch(Pad::Start);
    assert!(shell.player_x() > start && shell.menu.page() == Some(Page::Pause));
}

#[test]
fn a_pad_keeps_a_way_into_the_menu_and_out_of_rebinding() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.tap("pad-start");
    shell.pick("Keys");
    shell.on_row("Hit boxes", "pad-south pad-start");
    shell.on_row("Flicker", "pad-south pad-select pad-south");
    shell.wait(700);
    shell.tap("pad-east pad-east pad-select");
    assert_eq!(shell.menu.page(), Some(Page::Pause));
}

#[test]
fn hints_and_signs_follow_the_bindings_and_the_device() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    let sign = |shell: &mut Shell| shell.picture().bytes()[78 * 1024..104 * 1024].to_vec();
    let at_first = sign(&mut shell);
    shell.tap("esc");
    shell.pick("Keys");
    shell.on_row("Jump", "enter n");
    shell.on_row("Budget", "enter . esc esc");
    assert_eq!(shell.controls_line(), "ARROWS: move · N: jump · Z: run · .: NES slowdown · ESC: menu");
    let remapped = sign(&mut shell);
    shell.tap("pad-up");
    assert_eq!(shell.hint().unwrap(), "Press R1 for NES slowdown.  START: menu");
    shell.touch(Pad::Up);
    assert_eq!(shell.hint().unwrap(), "Press LAG for NES slowdown.  START: menu");
    assert_eq!(shell.key_labels().fill("{key.jump} {key.costs}"), "JUMP LAB MENU");
    assert!(remapped != at_first && ![at_first, remapped].contains(&sign(&mut shell)));
}

#[test]
fn no_bundled_sign_names_a_key_outright() {
    for entry in Project::bundled().entries() {
        let map =
            std::fs::read_to_string(repository("levels").join(entry.path.file_name().unwrap())).unwrap();
        for sign in map.split("<text").skip(1).map(|rest| &rest[..rest.find("</text>").unwrap()]) {
            let mut words = sign.split(|letter: char| !letter.is_alphanumeric());
            assert!(
                !words.any(|word| ["X", "Z", "B", "O", "K", "L", "ARROWS", "ESC"].contains(&word)),
                "{sign}"
            );
        }
    }
}

#[test]
fn the_click_that_brings_the_focus_back_chooses_nothing() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.tap("esc");
    shell.event(InputEvent::Interrupted);
    let quit = shell.rows(Page::Pause).len() - 1;
    let click =
        InputEvent::Click(shell.place_of(|it| it == PointerTarget::Row(quit)).unwrap(), Device::Keyboard);
    shell.event(click);
    assert_eq!(shell.take_request(), None);
    shell.event(click);
    assert_eq!(shell.take_request(), Some(Request::Quit));
}

#[test]
fn options_show_what_is_saved_and_not_what_a_key_has_switched_on() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.tap("b esc");
    let row = shell.rows(Page::Options).into_iter().find(|row| row.label == "Budget").unwrap();
    assert!(row.value == "off" && row.help.ends_with("Just for now it is 64."));
}

#[test]
fn the_picture_is_not_called_still_while_a_notice_has_yet_to_go() {
    let mut shell = Shell::on_level("1-1", Launch::default());
    shell.tap("p h");
    shell.wait_until(Shell::is_still);
    let first_still = shell.picture().bytes().to_vec();
    shell.wait(600);
    assert!(shell.picture().bytes() == first_still);
}

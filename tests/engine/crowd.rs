use crate::common::crowd::{Actors, Crowd, TICKS, checksum};

fn figures(count: usize) -> (usize, usize, i64) {
    let crowd = Crowd::of(count);
    let mut run = crowd.start(Actors::Bodies);
    let contacts = (0..TICKS).map(|_| (run.tick(Default::default()), run.contacts().len()).1).sum();
    (crowd.solid.iter().filter(|it| **it).count(), contacts, checksum(&run))
}

#[test]
fn the_crowd_gives_its_exact_contacts_and_checksums() {
    assert_eq!(figures(100), (493, 6_084, 21_829_376));
    assert_eq!(figures(1000), (4_054, 63_690, 657_772_224));
    assert_eq!(figures(10_000), (37_417, 613_852, 20_430_021_440));
}

#[test]
#[ignore = "slow"]
fn so_does_a_crowd_of_a_hundred_thousand() {
    assert_eq!(figures(100_000), (365_141, 5_953_802, 638_108_002_176));
}

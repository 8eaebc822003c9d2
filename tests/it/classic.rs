//! Transcripts of the classic menu.

use crate::program::Folder;

const QUESTIONS: &str = "Nombre de lignes:\nNombre de colonnes:\nNombre d'epoques:\n";
const MENU: &str = "\
Faites votre choix:
Effacer monde(1)
Generer monde aleatoire(2)
Ajouter bloc(3)
Ajouter bateau(4)
Ajouter clignotant(5)
Ajouter crapaud(6)
Ajouter glisseur(7)
Ajouter vaisseau spatial(8)
Ajouter zoo(9)
Demarrer simulation(10)
Ajouter meurs difficilement(11)
Ajouter le gland(12)
Ajouter canon a glisseurs(13)
Quitter(0)
";

/// What is printed for these answers, with each menu as a line of `*`.
fn transcript(answers: &str) -> String {
    let outcome = Folder::new().feed("classic --seed 1 --no-window", answers.replace(' ', "\n"));
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome.stdout.replace(MENU, "*\n")
}

#[test]
fn epochs_go_on_counting_until_the_world_is_cleared() {
    let expected = "\
*
*
Epoque 1: frequence des cellules vivantes = 0.1250
Le monde est stable.
*
Epoque 2: frequence des cellules vivantes = 0.1250
Le monde est stable.
*
*
Epoque 1: frequence des cellules vivantes = 0.0000
Le monde est mort.
*
*
Epoque 2: frequence des cellules vivantes = 0.0938
Le monde est oscillant.
*
";
    assert_eq!(transcript("4 8 1 3 10 10 1 10 5 10 0"), format!("{QUESTIONS}{expected}"));
}

#[test]
fn each_choice_adds_its_shape() {
    // The populations one generation on, in ten-thousandths of the board.
    for (choice, cells) in
        [(3, 4), (4, 5), (5, 3), (6, 6), (7, 5), (8, 12), (9, 35), (11, 8), (12, 8), (13, 39)]
    {
        let printed = transcript(&format!("100 100 1 {choice} 10 0"));
        assert!(printed.contains(&format!("= 0.{cells:04}\n")), "choice {choice}: {printed}");
    }
}

#[test]
fn a_random_world_starts_the_count_again_and_follows_the_seed() {
    let printed = transcript("20 20 2 10 2 10");
    assert_eq!((printed.matches("Epoque 1:").count(), printed.matches("mort").count()), (2, 2));
    assert_eq!(printed, transcript("20 20 2 10 2 10"));
}

#[test]
fn with_no_room_it_says_so_and_goes_on() {
    assert_eq!(transcript("5 5 1 13 0"), format!("{QUESTIONS}*\nIl n'y a pas assez de place.\n*\n"));
}

#[test]
fn a_bad_answer_gets_the_same_question() {
    let printed = transcript("dix 0 -3 99999999999 5\r 5 1 14  0");
    assert_eq!(printed.matches("Nombre de lignes:").count(), 5);
    assert_eq!((printed.matches("Reponse invalide").count(), printed.matches('*').count()), (6, 3));
}

#[test]
fn the_end_of_the_input_quits_at_any_point() {
    assert_eq!(transcript(""), "Nombre de lignes:\n");
    assert_eq!(transcript("5 5 1"), format!("{QUESTIONS}*\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_text_is_the_same() {
    let answers = "9 9 3 7 10 10 0";
    let outcome = Folder::new().feed("classic --seed 1", answers.replace(' ', "\n"));
    assert_eq!(outcome.stdout.replace(MENU, "*\n"), transcript(answers));
}

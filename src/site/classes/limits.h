// The limits on classes.
#pragma once

enum {
    MAX_CLASSES = 20, // of a teacher
    MAX_PUPILS = 150,
    // For a class's name too. A Malagasy name in full may well pass 50.
    MAX_PUPIL_NAME_CHARACTERS = 80,
    MAX_SET_WORK = 60,
    MAX_SET_STEPS = 100,
    MAX_SET_PUZZLES = 100,
    MAX_WORK_TITLE_CHARACTERS = 200,
    MAX_MISTAKE_KINDS = 32,
    MAX_KEPT_TOURNAMENTS = 4,
};

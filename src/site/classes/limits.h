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
    MAX_WORK_TITLE_BYTES = 1024,
    MAX_MISTAKE_KINDS = 32,
    MAX_KEPT_TOURNAMENTS = 4,
    // Enough for the longest list, and the longest report.
    MAX_CLASS_BODY_KIB = 64,
    MAX_CLASS_JSON_VALUES = 512,
};

// A proof on disk is a packed file. It holds:
//
//     the name of the rules in 16 bytes, and the position's text in 64, filled out with zeros
//     endgame_stones and exact_house_stones, 4 bytes each
//     for White and then Black, the goal and the number of choices, 8 bytes each
//     1 if the corners are weak, or else 0, in 8 bytes, which version 1 lacks
//     White's choices, and then Black's, of 24 bytes each
//
// Choices come in blocks of up to 65,536. Each has its stones XORed with those of the one before,
// and a block has all its first bytes, then all its second, and so on, as that packs best.
#pragma once

#include "proof/proof.h"

enum { MAX_CHOICES = 2000000000 };

bool proof_write(const Proof *proof, const char *path, Error *error);

// Call proof_free whatever it returns. The error begins with the path.
bool proof_read(const char *path, Proof *proof, Error *error);

#pragma once

#include "core/io/Fields.h"
#include "core/io/TextReader.h"
#include "core/sandpile/medium/Rule.h"

// Set-ups and masks as files hold them. Readers throw InputError.
namespace lavina::sandpile {

/// The format version that knows rules, lattices, sides, shapes and dials.
constexpr int rulesFormatVersion = 2;

/// In version 1, which holds only a classic pile, or else with all that applies to the rule.
QCborMap setupCbor(const Setup& setup, bool inVersion1);
/// What setupCbor() wrote, checked.
Setup storedSetup(const Fields& fields);

/// Only the fields that version 2 has added: the rule, lattice, sides, shape and dial.
QCborMap kindCbor(const Setup& setup);
/// What kindCbor() wrote, with all else as usual for the rule. It is not checked.
Setup storedKind(const Fields& fields);

/// From a grid or a picture, in which 0 is outside.
Sliced<Mask> readMask(TextSource source, Progress& progress);

} // namespace lavina::sandpile

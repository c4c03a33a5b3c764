#pragma once

#include "core/io/Fields.h"
#include "core/sandpile/records/Curves.h"

// Pinned curves as a file's desk holds them. docs/file-format.md defines the fields.
namespace lavina::sandpile {

QCborArray pinsCbor(const std::vector<Curve>& pins);
/// Throws InputError.
std::vector<Curve> pinsFrom(const std::vector<Fields>& pins);

} // namespace lavina::sandpile

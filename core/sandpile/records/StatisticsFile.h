#pragma once

#include "core/io/Fields.h"
#include "core/sandpile/medium/Setup.h"
#include "core/sandpile/records/Records.h"

// A pile's records as fields of a file, as docs/file-format.md describes them. Readers throw InputError.
namespace lavina::sandpile {

/// Of any count in a file. It leaves room to add and go on.
constexpr std::int64_t maxCount = 1'000'000'000'000'000'000;

QCborMap totalsCbor(const Totals& totals);
Totals totalsFrom(const Fields& fields);

// The keys of these two differ, so that they can share a map.

QCborMap statisticsCbor(const Statistics& statistics);
Statistics statisticsFrom(const Fields& fields, const Setup& setup, const Totals& totals);

QCborMap massesCbor(const MassSeries& masses);
MassSeries massesFrom(const Fields& fields, const Totals& totals);

} // namespace lavina::sandpile

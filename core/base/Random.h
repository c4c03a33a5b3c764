#pragma once

#include <pcg_random.hpp>

#include <cstdint>

namespace lavina {

using Seed = std::uint32_t;
constexpr Seed maxSeed = 0x7fffffff;

/// A seed from the system's entropy, short enough to copy from a blackboard. Tests fix it with
/// LAVINA_FRESH_SEED in the environment.
Seed freshSeed();

/// One stream of pcg32. The order and method of draws are part of the promise that a seed gives the
/// same result in every release, so the standard distributions, which vary by library, are not used.
class Random {
public:
    Random(Seed seed, std::uint64_t stream) : m_engine(seed, stream) {}

    std::uint32_t next() {
        ++m_position;
        return m_engine();
    }

    /// Uniform on 0 to bound − 1, without bias (Lemire's multiply and reject).
    std::uint32_t below(std::uint32_t bound) {
        std::uint64_t product = std::uint64_t(next()) * bound;
        if (std::uint32_t(product) < bound) {
            const std::uint32_t rejected = (0U - bound) % bound;
            while (std::uint32_t(product) < rejected)
                product = std::uint64_t(next()) * bound;
        }
        return std::uint32_t(product >> 32);
    }

    /// Uniform on [0, 1), from one draw.
    double uniform() { return next() * 0x1p-32; }

    /// Draws made so far. With the seed and the stream, this is the generator's whole state.
    std::uint64_t position() const { return m_position; }
    void seek(std::uint64_t position) {
        m_engine.advance(position - m_position);
        m_position = position;
    }

private:
    pcg32 m_engine;
    std::uint64_t m_position = 0;
};

} // namespace lavina

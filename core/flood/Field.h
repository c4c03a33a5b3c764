#pragma once

#include "core/base/Grid.h"

#include <algorithm>
#include <new>

namespace lavina::flood {

/// Starts memory on a cache line, so that no block straddles two.
template <class T>
struct LineAligned {
    using value_type = T;
    static constexpr std::align_val_t line{64};

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), line)); }
    void deallocate(T* memory, std::size_t) { ::operator delete(memory, line); }
    bool operator==(const LineAligned&) const = default;
};

/// A grid of doubles with a margin, so that vector code can read any cell's neighbours and whole blocks
/// without a bounds check. Rows −1 and rows(), and columns −1 and cols(), are the cells just outside.
class Field {
public:
    /// Rows are whole blocks, which start at column −1. No vector is wider.
    static constexpr int block = 8;

    Field() = default;
    Field(int rows, int cols, double value = 0)
        : m_rows(rows), m_cols(cols), m_stride((cols + 1 + block) / block * block),
          m_values(std::size_t(rows + 4) * std::size_t(m_stride), value) {}
    explicit Field(const Grid<double>& values, double margin = 0)
        : Field(values.rows(), values.cols(), margin) {
        for (int r = 0; r < m_rows; ++r)
            std::ranges::copy(values.row(r), row(r));
    }

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    int stride() const { return m_stride; }
    std::size_t bytes() const { return m_values.size() * sizeof(double); }

    double* row(int row) { return m_values.data() + offset(row); }
    const double* row(int row) const { return m_values.data() + offset(row); }
    double& operator[](Cell cell) { return row(cell.row)[cell.col]; }
    double operator[](Cell cell) const { return row(cell.row)[cell.col]; }

    /// The cells, and as many rows and columns of the margin to the south and east as asked for.
    Grid<double> toGrid(int extra = 0) const {
        Grid<double> values(m_rows + extra, m_cols + extra);
        for (int r = 0; r < values.rows(); ++r)
            std::copy_n(row(r), values.cols(), values.row(r).begin());
        return values;
    }

    bool operator==(const Field&) const = default;

private:
    std::ptrdiff_t offset(int row) const { return std::ptrdiff_t(row + 2) * m_stride + 1; }

    int m_rows = 0;
    int m_cols = 0;
    int m_stride = 0;
    std::vector<double, LineAligned<double>> m_values;
};

} // namespace lavina::flood

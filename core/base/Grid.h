#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace lavina {

/// The most rows or columns that any grid may have.
constexpr int maxGridSide = 4096;

/// Counted from 0, with row 0 at the top.
struct Cell {
    int row = 0;
    int col = 0;
    bool operator==(const Cell&) const = default;
};

/// A rectangle of values, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int rows, int cols, T value = {})
        : m_rows(rows), m_cols(cols), m_values(std::size_t(rows) * std::size_t(cols), value) {}
    /// `values` must hold rows × cols entries.
    Grid(int rows, int cols, std::vector<T> values)
        : m_rows(rows), m_cols(cols), m_values(std::move(values)) {}
    template <class U>
    explicit Grid(const Grid<U>& other)
        : m_rows(other.rows()), m_cols(other.cols()), m_values(other.begin(), other.end()) {}

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    std::size_t size() const { return m_values.size(); }
    bool empty() const { return m_values.empty(); }
    Cell center() const { return {m_rows / 2, m_cols / 2}; }
    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < m_rows && cell.col >= 0 && cell.col < m_cols;
    }

    T& operator()(int row, int col) { return m_values[index(row, col)]; }
    const T& operator()(int row, int col) const { return m_values[index(row, col)]; }
    T& operator[](Cell cell) { return (*this)(cell.row, cell.col); }
    const T& operator[](Cell cell) const { return (*this)(cell.row, cell.col); }
    std::span<T> row(int row) { return {data() + index(row, 0), std::size_t(m_cols)}; }
    std::span<const T> row(int row) const { return {data() + index(row, 0), std::size_t(m_cols)}; }

    T* data() { return m_values.data(); }
    const T* data() const { return m_values.data(); }
    auto begin() { return m_values.begin(); }
    auto end() { return m_values.end(); }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

    bool operator==(const Grid&) const = default;

private:
    std::size_t index(int row, int col) const {
        return std::size_t(row) * std::size_t(m_cols) + std::size_t(col);
    }

    int m_rows = 0;
    int m_cols = 0;
    std::vector<T> m_values;
};

} // namespace lavina

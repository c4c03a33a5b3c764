#pragma once

#include "core/base/Grid.h"

#include <algorithm>

namespace lavina::sandpile {

/// The part of a grid that its mirror images complete: the top left quarter of an oblong, half of that for
/// a square. Its sites are numbered from 0 and end at the centre. Row -1 and column -1 are the border.
class Wedge {
public:
    Wedge(int rows, int cols) : m_rows(rows), m_cols(cols) {}

    int rows() const { return m_rows; }
    int cols() const { return m_cols; }
    int size() const { return site({m_rows / 2, m_cols / 2}) + 1; }
    static bool isBorder(Cell cell) { return cell.row < 0 || cell.col < 0; }

    /// The site that stands for any cell of the grid or its border.
    int site(Cell cell) const {
        const int row = std::min(cell.row + 1, m_rows - cell.row);
        const int col = std::min(cell.col + 1, m_cols - cell.col);
        if (!isSquare())
            return row * ((m_cols + 3) / 2) + col;
        const int larger = std::max(row, col);
        return larger * (larger + 1) / 2 + std::min(row, col);
    }

    /// How many cells of the grid a cell of the wedge stands for.
    int copies(Cell cell) const {
        return (2 * cell.row + 1 == m_rows ? 1 : 2) * (2 * cell.col + 1 == m_cols ? 1 : 2) *
               (isSquare() && cell.row != cell.col ? 2 : 1);
    }

    /// Calls `visit(cell, site)` for the sites in order.
    template <class Visit>
    void forEach(Visit&& visit) const {
        int site = 0;
        for (int row = -1; 2 * row < m_rows; ++row) {
            const int lastCol = isSquare() ? row : (m_cols - 1) / 2;
            for (int col = -1; col <= lastCol; ++col)
                visit(Cell{row, col}, site++);
        }
    }

private:
    bool isSquare() const { return m_rows == m_cols; }

    int m_rows;
    int m_cols;
};

} // namespace lavina::sandpile

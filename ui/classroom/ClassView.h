#pragma once

#include "core/classroom/Gathering.h"

#include <QSplitter>

class QTableWidget;

namespace lavina {

class Chart;

/// A gathered class: a table with its mean and spread and a row for each file, and a chart of the curves.
class ClassView : public QSplitter {
    Q_OBJECT

public:
    ClassView();

    void setGathering(std::shared_ptr<const Gathering> gathering);

signals:
    void fileActivated(const QString& path);

private:
    struct Column {
        QString lab;
        MainFigure figure;
    };

    const Submission* fileAt(int row) const;
    void fillHeadings();
    void fillSpread();
    void fillRow(int row, const Submission& file);
    void put(int row, int column, const QString& text, bool isNumber = false);
    void showCurves();

    std::shared_ptr<const Gathering> m_gathering;
    std::vector<Column> m_figures;
    QTableWidget* m_table;
    Chart* m_chart;
};

} // namespace lavina

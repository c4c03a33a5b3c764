#pragma once

#include "core/bubbles/BubblesModel.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace lavina {
class Notice;
class SeedBox;
class SliderSpin;
} // namespace lavina

namespace lavina::bubbles {

/// The settings. Each change starts a fresh glass; one that conflicts with another setting is explained,
/// and waits until that is mended too.
class BubblesControls : public QWidget {
    Q_OBJECT

public:
    BubblesControls(BubblesModel& model, QAction* race, QWidget* parent = nullptr);

private:
    /// A slider whose number is the SI value times `factor`.
    struct Quantity {
        SliderSpin* slider = nullptr;
        double factor = 1;
        double shown = 0; // SI, exactly as it was given to show()

        double value() const;
        void show(double si);
    };

    static Quantity addQuantity(QBoxLayout* layout, const char* name, const QString& label, Range limits,
                                double factor, const QString& unit);
    static SliderSpin* addRate(QBoxLayout* layout, const char* name, const QString& label);
    void addSecondaryControls(QBoxLayout* layout);

    void showModel();
    void showLiquid(const Liquid& liquid);
    void apply();
    QString describe(Conflict conflict) const;

    BubblesModel& m_model;
    QComboBox* m_liquid = nullptr;
    QComboBox* m_law = nullptr;
    Quantity m_minDiameter;
    Quantity m_maxDiameter;
    SliderSpin* m_minRate = nullptr;
    SliderSpin* m_maxRate = nullptr;
    Quantity m_density;
    Quantity m_viscosity;
    Quantity m_tension;
    Quantity m_height;
    Quantity m_width;
    SeedBox* m_seed = nullptr;
    Notice* m_conflict = nullptr;
};

} // namespace lavina::bubbles

#pragma once

#include "core/sandpile/HeightCensus.h"
#include "core/sandpile/SandpileExperiment.h"
#include "core/sandpile/records/Curves.h"
#include "core/simulation/LabModel.h"

namespace lavina {
struct TextSource;
}

namespace lavina::sandpile {

using Frame = std::shared_ptr<const SandpileExperiment>;

/// The avalanche lab as views know it. Speeds are in flakes a second.
class SandpileModel : public LabModel {
    Q_OBJECT

public:
    /// Starts stopped, on a 100 × 100 critical pile with a fresh seed.
    explicit SandpileModel(QObject* parent = nullptr);

    Frame frame() const { return frameAs<SandpileExperiment>(); }
    /// Changes whenever the pile is replaced by another.
    int lineage() const { return version().lineage; }
    /// These have taken a frame before any view hears of it.
    Curves& curves() { return m_curves; }
    const Curves& curves() const { return m_curves; }
    const HeightCensus& census() const { return m_census; }

    void loadGrid(const TextSource& source);
    void dropList(const TextSource& source);

public slots:
    /// Keeps the seed.
    void reset() override;
    void nextAvalanche();
    void dropFlakes(qint64 count);
    void dropAt(lavina::Cell cell);
    void skipWarmup();
    void paint(const lavina::sandpile::Stroke& stroke);
    void setDrive(lavina::sandpile::Drive drive);

    // Each of these starts a new pile.
    void setRows(int rows);
    void setCols(int cols);
    void setSide(int side);
    void setCriticalHeight(int criticalHeight);
    void setStart(lavina::sandpile::Start start);
    void setSeed(lavina::Seed seed);
    /// On the present grid, or the largest that has one.
    void showIdentity();
    void showCentralPile(qint64 grains);

signals:
    // Every frame comes with frameReady(), and with at most one of these.

    /// One flake fell and set off an avalanche.
    void avalanche(const lavina::sandpile::Drop& drop);
    /// Several fell since the last frame.
    void batch(qint64 drops);
    /// The detail of a large avalanche has followed its frame.
    void traced();

private:
    void setUpFrom(const Fields& lesson) override;
    void restart(const QString& topic, const QString& label, std::function<void(Setup&)> change);
    void announceFrame();

    Frame m_announced;
    int m_announcedLineage = 0;
    Curves m_curves;
    HeightCensus m_census;
};

} // namespace lavina::sandpile

#pragma once

#include "core/sandpile/SandpileModel.h"
#include "core/sandpile/inspect/Sensitivity.h"

namespace lavina::sandpile {

/// Keeps a sensitivity map of a model's pile up to date in the background, from coarse to fine.
class SensitivityScan : public QObject {
    Q_OBJECT

public:
    explicit SensitivityScan(const SandpileModel& model, QObject* parent = nullptr);

    void setEnabled(bool enabled);
    /// The latest finished pass, perhaps of an earlier frame of this pile.
    const std::optional<Sensitivity>& map() const { return m_map; }
    bool isWorking() const { return m_job.isActive(); }

signals:
    void changed();

private:
    void follow();
    void scan(const Frame& frame, int stride);

    const SandpileModel& m_model;
    bool m_enabled = false;
    std::optional<Version> m_scanned;
    std::optional<Sensitivity> m_map;
    bool m_refining = false;
    Job m_job{this};
};

} // namespace lavina::sandpile

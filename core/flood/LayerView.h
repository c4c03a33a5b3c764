#pragma once

#include "core/flood/FloodExperiment.h"

namespace lavina::flood {

/// What a map of the flood can show.
enum class Layer { Depth, Speed, Peak, Arrival, Surface };

/// One layer of one liquid. It keeps only the grids that it needs, since those of a large map are too much to
/// hold on to while it is drawn.
class LayerView {
public:
    explicit LayerView(const FloodExperiment& experiment, Layer layer = Layer::Depth, std::size_t liquid = 0);

    /// NaN outside the terrain, and for an arrival that has not come.
    double at(Cell cell) const;
    /// The same without the digits that single precision makes up.
    double writtenAt(Cell cell) const;
    /// The depth that the layer speaks of: the greatest for a record, and else the present one.
    double depthAt(Cell cell) const;
    Span wetSpan(int row) const { return m_flow.wetSpan(row); }

    Layer layer() const { return m_layer; }
    const std::shared_ptr<const Terrain>& terrain() const { return m_terrain; }
    const Conditions& conditions() const { return m_conditions; }
    const Field& depths() const { return m_flow.depth; }
    double maxDepth() const { return m_maxDepth; }

private:
    bool isRecord() const { return m_layer == Layer::Peak || m_layer == Layer::Arrival; }

    Layer m_layer;
    std::shared_ptr<const Terrain> m_terrain;
    Conditions m_conditions;
    Flow m_flow;
    Field m_startDepth;
    double m_maxDepth;
};

} // namespace lavina::flood

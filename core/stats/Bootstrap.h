#pragma once

#include "core/base/Random.h"
#include "core/stats/Sample.h"

// How far a fit can be trusted, by doing it again on samples like the one given (Clauset, Shalizi and Newman
// 2009). A lower bound that was chosen is chosen anew each time.
namespace lavina {

struct Resampling {
    int rounds = 0;
    Seed seed = 0;
    double spacing = 0; ///< as for fitSample()
};

/// The scatter of the exponent over samples that are drawn from this one. Empty unless two can be fitted.
Sliced<std::optional<double>> bootstrapError(const Sample& sample, Bounds bounds, Resampling resampling,
                                             Progress& progress);

/// The exponent's standard error. A chosen lower bound moves from sample to sample, which adds to that of the
/// fit; a bootstrap with a fixed seed finds by how much.
Sliced<double> errorOfFit(const Sample& sample, Bounds bounds, SampleFit fit, Progress& progress);

/// The share of samples that truly follow the fitted law, and lie at least as far from their own fit. Below
/// 0.1 the law is commonly rejected. Empty if the range holds too many values to draw.
Sliced<std::optional<double>> goodnessOfFit(const Sample& sample, Bounds bounds, SampleFit fit,
                                            Resampling resampling, Progress& progress);

} // namespace lavina

#pragma once

#include "core/simulation/LabModel.h"
#include "ui/shell/LabPage.h"

namespace lavina {

/// How the shell makes one lab.
struct Lab {
    QString (*title)();
    std::unique_ptr<LabModel> (*makeModel)();
    LabPage* (*makePage)(LabModel&);

    template <class Model, class Page>
    static Lab of() {
        return {&Page::title, []() -> std::unique_ptr<LabModel> { return std::make_unique<Model>(); },
                [](LabModel& model) -> LabPage* { return new Page(static_cast<Model&>(model)); }};
    }
};

} // namespace lavina

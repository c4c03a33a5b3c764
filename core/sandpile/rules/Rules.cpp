#include "core/sandpile/medium/Rule.h"

/// Declares and calls the function with which a rule's file ends.
#define LAVINA_RULE(function)                                                                                \
    [] {                                                                                                     \
        const Rule& function();                                                                              \
        return &function();                                                                                  \
    }() // NOLINT(*-parentheses)

namespace lavina::sandpile {

const std::vector<const Rule*>& rules() {
    static const std::vector<const Rule*> all = {
        LAVINA_RULE(btwRule),      // Bak, Tang and Wiesenfeld 1987
        LAVINA_RULE(mannaRule),    // Manna 1991
        LAVINA_RULE(directedRule), // Dhar and Ramaswamy 1989
        LAVINA_RULE(osloRule),     // Christensen and others 1996
        LAVINA_RULE(quakeRule),    // Olami, Feder and Christensen 1992
        LAVINA_RULE(fireRule),     // Drossel and Schwabl 1992
    };
    return all;
}

} // namespace lavina::sandpile

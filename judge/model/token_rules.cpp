#include "judge/model/token_rules.hpp"

#include <fmt/format.h>

#include "judge/base/errors.hpp"
#include "judge/base/units.hpp"
#include "judge/base/words.hpp"

namespace judge {

TokenRules::TokenRules(const std::vector<std::string>& flags) {
    for (auto flag = flags.begin(); flag != flags.end(); ++flag) {
        if (*flag == "case_sensitive") {
            case_counts = true;
        } else if (*flag == "space_change_sensitive") {
            spacing_counts = true;
        } else if (!is_one_of(*flag, "float_tolerance float_absolute_tolerance float_relative_tolerance")) {
            throw ValueError(
                fmt::format("the default output validator has no flag '{}'; {}", *flag,
                            suggest(*flag, {"case_sensitive", "space_change_sensitive", "float_tolerance",
                                            "float_absolute_tolerance", "float_relative_tolerance"})));
        } else if (flag + 1 == flags.end()) {
            throw ValueError(fmt::format("'{0}' needs a number; write it like '{0} 1e-6'", *flag));
        } else {
            const std::string& name = *flag;
            const double tolerance = parse_number(*++flag);
            absolute_tolerance = contains(name, "relative") ? absolute_tolerance : tolerance;
            relative_tolerance = contains(name, "absolute") ? relative_tolerance : tolerance;
        }
    }
}

}  // namespace judge

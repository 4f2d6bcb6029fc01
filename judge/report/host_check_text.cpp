#include "judge/report/host_check_text.hpp"

#include <fmt/format.h>

#include <array>

#include "judge/base/printable.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

std::string item(std::string_view label, std::string_view text, const Terminal& terminal) {
    return terminal.wrap(printable(text), fmt::format("    {:<10}", label), std::string(14, ' '));
}

std::string render_level(const LevelHealth& health, bool in_use, const Terminal& terminal) {
    const std::string name = fmt::format("  {:<12}", name_of(health.level));
    if (!health.trouble.empty()) {
        return name + terminal.paint(Tone::caution, "unavailable") + "\n" +
               item("because", health.trouble, terminal) +
               item("to fix", health.guarantees.how_to_get, terminal);
    }
    std::string text = name + terminal.paint(Tone::good, in_use ? "works, and is used" : "works") + "\n";
    for (const std::string& promise : health.guarantees.enforces) {
        text += item(&promise == health.guarantees.enforces.data() ? "enforces" : "", promise, terminal);
    }
    for (const std::string& gap : health.guarantees.leaves_open) {
        text += item(&gap == health.guarantees.leaves_open.data() ? "but" : "", "a program " + gap, terminal);
    }
    return text;
}

std::string render_language(const LanguageHealth& health, const Terminal& terminal) {
    const Tone tone = health.state == LanguageHealth::State::works ? Tone::good : Tone::caution;
    std::string text =
        fmt::format("  {:<11} {}", printable(health.id), terminal.paint(tone, name_of(health.state)));
    text += health.tool.empty()
                ? "\n"
                : fmt::format(": {} ({})\n", printable(health.version), printable(health.tool));
    const std::size_t first_break = std::min(health.trouble.find('\n'), health.trouble.size());
    if (!health.trouble.empty()) {
        text += item("", health.trouble.substr(0, first_break), terminal);
        text += quote_lines(trim(health.trouble.substr(first_break)), 10, terminal);
    }
    return text;
}

}  // namespace

std::string_view name_of(LanguageHealth::State state) {
    constexpr std::array names = {"works", "untested", "missing", "broken"};
    return names[static_cast<std::size_t>(state)];
}

std::string render_text(const HostCheck& host_check, const Terminal& terminal) {
    std::string text = terminal.paint(Tone::strong, "Isolation") + "\n";
    for (const LevelHealth& health : host_check.levels) {
        text += render_level(health, health.level == host_check.in_use, terminal);
    }
    text += "\n" + terminal.paint(Tone::strong, "Languages") + "\n";
    for (const LanguageHealth& health : host_check.languages) {
        text += render_language(health, terminal);
    }
    text += "\n" + terminal.paint(Tone::strong, "Cache") + "\n";
    const std::string cache =
        host_check.cache.empty() ? "there is none" : printable(host_check.cache.native());
    return text +
           terminal.wrap(
               host_check.cache_is_writable
                   ? cache
                   : cache + ": cannot be written, so programs are compiled every time; set XDG_CACHE_HOME",
               "  ", "  ");
}

}  // namespace judge

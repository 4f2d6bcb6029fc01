#include <algorithm>

#include "judge/base/words.hpp"
#include "judge/formats/yaml.hpp"
#include "judge/lms/layouts/layout.hpp"

namespace judge {
namespace {

constexpr std::string_view folder_prefix = "submission_";

/// From each folder's name to its block, without the results and the history, which are most of the file.
std::map<std::string, std::string> blocks_in(const std::string& metadata) {
    std::map<std::string, std::string> blocks;
    std::string* block = nullptr;
    std::size_t key_indent = 0;
    bool is_wanted = false;
    for (const std::string& line : split(metadata, '\n')) {
        const std::size_t indent = line.find_first_not_of(' ');
        if (indent == 0 && contains(line, ":")) {
            block = &blocks[line.substr(0, line.find(':'))];
            key_indent = 0;
        } else if (block != nullptr && indent != std::string::npos) {
            key_indent = key_indent == 0 ? indent : key_indent;
            if (indent == key_indent && line[indent] != '-') {
                is_wanted = contains(line, ":submitters") || contains(line, ":created_at");
            }
            // Ruby writes some names in Base64, which would only confuse.
            *block += is_wanted ? line.substr(0, line.find("!binary")) + "\n" : "";
        }
    }
    return blocks;
}

const yaml::Node& member(const yaml::Node& map, std::string_view key) {
    static const yaml::Node nothing;
    const auto found = std::ranges::find(map.children, key, &yaml::Node::key);
    return found == map.children.end() ? nothing : *found;
}

yaml::Node parse_block(const std::string& block) try {
    return yaml::Document("", block).root();
} catch (const InputError&) {
    return {};  // The submission is then nobody's, which the teacher is told.
}

/// Each member of a team gets the attempt.
std::vector<Attempt*> attempts_for(const std::string& folder, const std::string& block, Sorter& sorter) {
    const yaml::Node about = parse_block(block);
    std::vector<Attempt*> attempts;
    for (const yaml::Node& person : member(about, ":submitters").children) {
        const std::string& number = member(person, ":sid").scalar;
        const std::string& address = member(person, ":email").scalar;
        if (const std::string label = address.empty() ? number : address; !label.empty()) {
            Submission& submission = sorter.submission(label);
            submission.id = number.empty() ? address : number;
            submission.name = member(person, ":name").scalar;
            submission.public_ids = {number, address};
            attempts.push_back(&sorter.attempt(label, folder));
            attempts.back()->time = parse_clock_time(member(about, ":created_at").scalar);
        }
    }
    return attempts.empty() ? std::vector{&sorter.attempt(folder)} : attempts;
}

}  // namespace

ClassSubmissions read_gradescope(const Download& download, const Items& items) {
    const auto metadata = std::ranges::find_if(
        items, [](const Item& item) { return item.parts.back() == "submission_metadata.yml"; });
    if (metadata == items.end()) {
        return {};
    }
    Sorter sorter;
    sorter.ignore(*metadata, "Gradescope's list of the submissions");
    std::map<std::string, std::string> blocks = blocks_in(text_of(metadata->entry, download));
    std::map<std::string, std::vector<Attempt*>> attempts;
    const std::size_t depth = metadata->parts.size() - 1;
    for (const Item& item : items) {
        if (item.parts.size() + (item.is_folder ? 1 : 0) > depth + 1 &&
            item.parts[depth].starts_with(folder_prefix)) {
            const std::string& folder = item.parts[depth];
            if (!attempts.contains(folder)) {
                attempts[folder] = attempts_for(folder, blocks[folder], sorter);
            }
            for (Attempt* attempt : attempts[folder]) {
                sorter.add(*attempt, item, item.from(depth + 1));
            }
        }
    }
    // Someone whose files the export lacks has still submitted.
    for (const auto& [folder, block] : blocks) {
        if (folder.starts_with(folder_prefix) && !attempts.contains(folder)) {
            for (Attempt* attempt : attempts_for(folder, block, sorter)) {
                attempt->trouble =
                    "the export lists this submission, but its files are missing; export it again";
            }
        }
    }
    return sorter.finish(Platform::gradescope);
}

}  // namespace judge

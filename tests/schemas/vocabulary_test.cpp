// A loader answers a strange key or word with all those that it knows. So it is given one at every place that
// its schema describes, and the two lists must be the same.
#include <nlohmann/json.hpp>
#include <set>

#include "judge/base/files.hpp"
#include "judge/base/words.hpp"
#include "tests/schemas/loaders.hpp"

namespace judge::test {
namespace {

using Json = nlohmann::json;
using Pointer = Json::json_pointer;
using Words = std::set<std::string>;

/// Too far from any word for a "did you mean".
constexpr const char* unknown_word = "qqqqqqqqqqqqqqqqqqqq";

struct Place {
    Words keys;
    Words words;
};

class Survey {
public:
    explicit Survey(const fs::path& file) : schema_(Json::parse(read_input_file(file, megabytes(1)))) {
        visit(schema_, "");
    }

    std::map<std::string, Place> places;
    Words undescribed;

private:
    void visit(const Json& part, const std::string& where) {
        Place& place = places[where];
        if (part.contains("$ref")) {
            visit(target_of(part), where);
        }
        for (const char* combination : {"allOf", "anyOf"}) {
            for (const Json& branch : part.value(combination, Json::array())) {
                visit(branch, where);
            }
        }
        for (const Json& word : part.value("enum", Json::array())) {
            place.words.insert(word.is_string() ? word.get<std::string>() : word.dump());
        }
        const Json properties = part.value("properties", Json::object());
        for (const auto& [key, value] : properties.items()) {
            const std::string inside = (Pointer(where) / key).to_string();
            place.keys.insert(key);
            if (!target_of(value).contains("description")) {
                undescribed.insert(inside);
            }
            visit(value, inside);
        }
        if (part.contains("items")) {
            visit(part["items"], where + "/0");
        }
        if (properties.empty() && part.contains("additionalProperties")) {
            visit(part["additionalProperties"], where + (where.ends_with("/problems") ? "/poker" : "/small"));
        }
    }

    [[nodiscard]] const Json& target_of(const Json& part) const {
        return part.contains("$ref") ? schema_.at(Pointer(part["$ref"].get<std::string>().substr(1))) : part;
    }

    Json schema_;
};

class SchemaVocabulary : public Schemas {
protected:
    /// `names_of_the_course` are the places where the loader offers groups, tests or problems.
    void expect_the_same(const std::string& kind, const Json& base, const Words& names_of_the_course) const {
        const Survey survey(schema_file(kind));
        EXPECT_THAT(survey.undescribed, IsEmpty());
        for (auto [where, place] : survey.places) {
            if (where == "/checker") {
                // The loader knows these as words only to say that they need a value.
                place.words.insert({"float", "icpc", "program"});
            }
            if (!names_of_the_course.contains(where)) {
                EXPECT_EQ(offered(kind, base, where, {{unknown_word, 1}}), place.keys) << "keys at " << where;
                EXPECT_EQ(offered(kind, base, where, unknown_word), place.words) << "words at " << where;
            }
        }
    }

private:
    [[nodiscard]] Words offered(const std::string& kind, Json document, const std::string& where,
                                const Json& value) const {
        const Json base = document;
        document[Pointer(where)] = value;
        if (where.empty() && value.is_object()) {
            document.update(base);
        }
        constexpr std::string_view lead = "choose from: ";
        for (const Diagnostic& fault : faults_of(kind, draft(document.dump()))) {
            if (const std::size_t at = fault.message.find(lead);
                at != std::string::npos && contains(fault.message, unknown_word)) {
                const std::vector<std::string> words =
                    split_words(replace_all(fault.message.substr(at + lead.size()), ",", ""));
                return {words.begin(), words.end()};
            }
        }
        return {};
    }
};

TEST_F(SchemaVocabulary, OfTheSpec) {
    expect_the_same("spec", Json::object(), {"/groups", "/groups/small/needs", "/groups/small/needs/0"});
}

TEST_F(SchemaVocabulary, OfTheAssignment) {
    expect_the_same("assignment", {{"problems", {nullptr}}}, {"/problems/0", "/problems/0/problem"});
}

TEST_F(SchemaVocabulary, OfTheOverrides) {
    expect_the_same("overrides", Json::object(),
                    {"/students/small/problems", "/students/small/manual", "/students/small/manual/small"});
}

}  // namespace
}  // namespace judge::test

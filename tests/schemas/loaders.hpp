#pragma once

#include "judge/course/overrides.hpp"
#include "judge/languages/language.hpp"
#include "tests/support/workspace.hpp"

namespace judge::test {

/// A course that has all that the docs' examples name. A kind of file is "spec", "assignment" or "overrides".
class Schemas : public ::testing::Test {
protected:
    void SetUp() override {
        for (const std::string test : {"sample/1", "secret/small/3", "secret/large/1"}) {
            here.write("testcases/poker/" + test + ".in", "");
            here.write("testcases/poker/" + test + ".ans", "");
        }
        for (const std::string name : {"solution.cpp", "generator.py", "validator.py", "other.py"}) {
            here.write("reference/poker/" + name, "");
        }
        here.write("drafts/poker.md", "");
        here.write("problems/poker.yaml", "");
        here.write("problems/mates-en.yaml", "tests: ../testcases/poker");
    }

    static fs::path schema_file(const std::string& kind) {
        return source_path("schemas/" + kind + ".schema.json");
    }

    /// None if the loader takes the file.
    [[nodiscard]] std::vector<Diagnostic> faults_of(const std::string& kind, const fs::path& file) const try {
        const Catalogue catalogue(here / "", here / "installed", languages_);
        if (kind == "spec") {
            load_spec(file, languages_);
        } else if (kind == "assignment") {
            load_assignment(file, catalogue);
        } else {
            const fs::path week = here.write(
                "week.yaml", "problems: [poker]\nmanual: {style: 2}\ndeadline: 2026-10-04 23:59 Z");
            read_overrides(file, load_assignment(week, catalogue));
        }
        return {};
    } catch (const InputError& error) {
        return error.diagnostics();
    }

    [[nodiscard]] fs::path draft(const std::string& text) const {
        return here.write("drafts/poker.yaml", text);
    }

    Workspace here;

private:
    KnownLanguages languages_ = LanguageTable().known();
};

}  // namespace judge::test

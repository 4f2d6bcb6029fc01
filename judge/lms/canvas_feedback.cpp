#include "judge/lms/canvas_feedback.hpp"

#include <nlohmann/json.hpp>

#include "judge/base/archive.hpp"
#include "judge/base/words.hpp"

namespace judge {
namespace {

/// A raw cell is shown as it is, and never run or rendered.
std::string as_notebook(const std::string& text) {
    using nlohmann::json;
    const json cell = {{"cell_type", "raw"}, {"metadata", json::object()}, {"source", text}};
    const json notebook = {
        {"cells", json::array({cell})}, {"metadata", json::object()}, {"nbformat", 4}, {"nbformat_minor", 4}};
    return notebook.dump(1, ' ', false, json::error_handler_t::replace) + "\n";
}

}  // namespace

FeedbackForm feedback_form_for(const fs::path& attachment, const LanguageTable& languages) {
    const std::string extension = lowercase(attachment.extension().native());
    if (extension == ".txt") {
        return FeedbackForm::text;
    }
    if (extension == ".zip") {
        return FeedbackForm::zip;
    }
    if (extension == ".ipynb") {
        return FeedbackForm::notebook;
    }
    return languages.of_file(attachment) == nullptr ? FeedbackForm::none : FeedbackForm::source;
}

std::string file_name_for(FeedbackForm form) {
    switch (form) {
        case FeedbackForm::zip: return "feedback.zip";
        case FeedbackForm::notebook: return "feedback.ipynb";
        default: return "feedback.txt";
    }
}

std::string canvas_feedback_file(const std::string& name, const std::string& feedback) {
    const std::string text =
        "This is feedback. Canvas gives it the name of your own file, so do not save it over your work.\n\n" +
        feedback;
    if (name.ends_with(".zip")) {
        return make_zip({{.name = "feedback.txt", .contents = text}});
    }
    return name.ends_with(".ipynb") ? as_notebook(text) : text;
}

}  // namespace judge

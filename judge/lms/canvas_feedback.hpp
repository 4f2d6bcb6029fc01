// Canvas gives a feedback file the name of one of the student's own attachments, whatever it was uploaded as.
// So the file has to be of the kind that this name promises.
#pragma once

#include <cstdint>
#include <string>

#include "judge/languages/language.hpp"

namespace judge {

/// From the least to the most convenient for the student.
enum class FeedbackForm : std::uint8_t { none, zip, notebook, source, text };

/// What we can write that opens under this name.
FeedbackForm feedback_form_for(const fs::path& attachment, const LanguageTable& languages);

/// "feedback.txt", "feedback.zip"
std::string file_name_for(FeedbackForm form);

/// `name` ends in what file_name_for gave.
std::string canvas_feedback_file(const std::string& name, const std::string& feedback);

}  // namespace judge

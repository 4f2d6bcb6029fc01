#pragma once

#include "judge/course/gradebook.hpp"

namespace judge {

constexpr const char* feedback_zip = "upload/feedback.zip";

/// These two are in the grading folder.
fs::path filled_sheet_name(const Sheet& sheet);
fs::path grades_only_name(const Sheet& sheet);

/// How the files in upload/ get into the platform.
struct UploadGuide {
    std::vector<std::string> steps;  ///< In order. None for a platform whose rules are not known.
    std::vector<std::string> remarks;
};

UploadGuide upload_guide_for(const Gradebook& book);

}  // namespace judge

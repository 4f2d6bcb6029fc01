// The routes of `judge review`. Only its own page uses them, so they can change with that page.
#pragma once

#include <memory>

#include "judge/server/folder_updates.hpp"
#include "judge/server/http/message.hpp"
#include "judge/server/open_class.hpp"

namespace judge {

/// For one thread at a time.
class ReviewSite {
public:
    /// Throws InputError.
    ReviewSite(fs::path folder, const FolderUpdates& updates);

    [[nodiscard]] const std::string& token() const { return token_; }
    [[nodiscard]] const Gradebook& book() { return class_->report().book; }

    /// Both throw a Refusal.
    void admit(const http::Request& request) const;
    http::Response answer(const http::Request& request);

private:
    void follow_the_folder();
    void change(const std::string& body);
    [[nodiscard]] std::string news_for(const http::Request& request);
    [[nodiscard]] const Student& student_in(const http::Request& request) const;

    fs::path folder_;
    const FolderUpdates& updates_;
    std::string token_;
    std::unique_ptr<OpenClass> class_;

    /// Goes up when more has changed than the marks of a change's own students. A page then asks for
    /// everything.
    std::size_t generation_ = 1;
    std::string fault_;  ///< Why the folder cannot be read now. Meanwhile the class stays as it was.
};

}  // namespace judge

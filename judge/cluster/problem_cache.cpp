#include "judge/cluster/problem_cache.hpp"

#include "judge/base/words.hpp"
#include "judge/cluster/problem_upload.hpp"
#include "judge/submission/read_problem_program.hpp"

namespace judge::cluster {

ProblemCopy::ProblemCopy(TemporaryFolder folder, PreparedProblem problem)
    : folder_(std::move(folder)),
      problem_(std::move(problem)),
      languages_(languages_for_judging(problem_.problem(), problem_.languages())) {}

Judgement ProblemCopy::judge(Job job, const std::string& toolchain, std::atomic<std::size_t>& idle_jobs) {
    require_valid(job, problem_.problem());
    const fs::path root = root_in(folder_);
    const fs::path origin = std::exchange(job.program.origin, root / "submission");
    Judgement judgement = judge_job(problem_, std::move(job), toolchain, idle_jobs);
    judgement.submission = origin;
    for_each_message(judgement, [&](std::string& text) {
        text = replace_all(std::move(text), root.native() + "/", bundle_folder);
        text = replace_all(std::move(text), display_path(root) + "/", bundle_folder);
    });
    for_each_path(judgement, [&](fs::path& path) {
        path = is_within(path, root) ? path.lexically_relative(root) : path;
    });
    return judgement;
}

ProblemCache::ProblemCache(Engine engine, std::vector<fs::path> secrets)
    : engine_(std::move(engine)), secrets_(std::move(secrets)) {
    secrets_.push_back(files_.path());
}

std::shared_ptr<ProblemCopy> ProblemCache::fetch(const ClassStream& stream, const Blob& bundle) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<ProblemCopy>& copy = by_class_and_hash_[{stream.id(), bundle.hash}];
    if (copy) {
        return copy;
    }
    auto contents = decode<ProblemBundle>(stream.download(bundle));
    require_valid(contents);
    TemporaryFolder folder(files_.path());
    const fs::path root = ProblemCopy::root_in(folder);
    for (const std::string& name : contents.folders) {
        fs::create_directories(root / name);
    }
    for (const auto& [name, blob] : contents.files) {
        fs::create_directories((root / name).parent_path());
        std::error_code refused;
        if (fs::create_hard_link(fetch_file(stream, blob), root / name, refused); refused) {
            fs::copy_file(fetch_file(stream, blob), root / name);
        }
    }
    for_each_path(contents.problem, [&](fs::path& path) { path = path.empty() ? path : root / path; });
    contents.problem.other_secrets = secrets_;
    // Renewed, so that a class never meets what was learnt about a toolchain weeks ago.
    copy = std::make_shared<ProblemCopy>(std::move(folder),
                                         engine_.renewed().prepare(std::move(contents.problem)));
    return copy;
}

void ProblemCache::keep_only(const std::set<std::string>& class_ids) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) {
        return;
    }
    std::erase_if(by_class_and_hash_,
                  [&](const auto& entry) { return !class_ids.contains(entry.first.first); });
    const auto now = std::chrono::steady_clock::now();
    if (now < next_sweep_) {
        return;
    }
    next_sweep_ = now + std::chrono::minutes(5);
    std::error_code error;
    const auto today = fs::file_time_type::clock::now();
    for (const fs::directory_entry& file : fs::directory_iterator(files_.path(), error)) {
        if (file.hard_link_count(error) > 1 || file.is_directory(error)) {
            fs::last_write_time(file, today, error);
        } else if (today - file.last_write_time(error) > std::chrono::hours(1)) {
            fs::remove(file, error);
        }
    }
}

fs::path ProblemCache::fetch_file(const ClassStream& stream, const Blob& blob) const {
    fs::path file = files_.path() / blob.hash;
    if (!fs::exists(file)) {
        const fs::path draft = files_.path() / "draft";
        stream.download(blob, open_file(draft, O_RDWR | O_CREAT | O_TRUNC));
        fs::rename(draft, file);
    }
    return file;
}

}  // namespace judge::cluster

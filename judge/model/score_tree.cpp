#include "judge/model/score_tree.hpp"

#include <algorithm>
#include <numeric>

namespace judge {

double ScoreTree::best_score() const {
    if (test || score_rule == ScoreRule::all_or_nothing) {
        return accept_score;
    }
    std::vector<double> scores;
    for (const ScoreTree& part : parts) {
        if (part.counts) {
            scores.push_back(part.best_score());
        }
    }
    return reaches_highest ? highest : std::min(combine(scores), highest);
}

double ScoreTree::combine(const std::vector<double>& scores) const {
    if (scores.empty()) {
        return 0;
    }
    if (score_rule == ScoreRule::least || score_rule == ScoreRule::most) {
        return score_rule == ScoreRule::least ? std::ranges::min(scores) : std::ranges::max(scores);
    }
    return std::accumulate(scores.begin(), scores.end(), 0.0) /
           static_cast<double>(score_rule == ScoreRule::mean ? scores.size() : 1);
}

void ScoreTree::for_each(const std::function<void(ScoreTree&)>& visit) {
    visit(*this);
    for (ScoreTree& part : parts) {
        part.for_each(visit);
    }
}

}  // namespace judge

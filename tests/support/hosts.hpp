// Kinds of machine, made from this one by really taking features away from the judge.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tests/support/workspace.hpp"

namespace judge::test {

constexpr bool is_sanitized = !std::string_view(JUDGE_SANITIZERS).empty();

// Each of these is for Workspace::prepare.
void deny_namespaces();  ///< As Docker does.
void deny_mounts();      ///< As Ubuntu 24.04 does: the namespace is made, and is then of no use.
void deny_landlock();
void deny_seccomp();
void deny_pidfd();  ///< As a kernel before 5.3 does.

/// Whether this machine can be that host, found out without any of the judge's code.
bool offers_namespaces(bool to_ordinary_user);
bool offers_landlock(int abi = 1);

struct Host {
    std::string name;
    std::string level;  ///< That the judge must choose there by itself.
    bool is_root = false;
    int landlock_abi = 0;  ///< 0 for the kernel's own.

    /// Returns why this machine cannot stand in for the host, or else makes the workspace behave like it.
    [[nodiscard]] std::string imitate_in(Workspace& workspace) const;
};

/// `namespaces` and `landlock`, as root and as an ordinary user.
std::vector<Host> isolating_hosts();

/// Those, and Landlock's older versions.
std::vector<Host> isolating_hosts_of_any_age();

/// The isolating hosts, and one with no namespaces, Landlock or seccomp.
std::vector<Host> every_level();

Host bare_host();

/// A fixture with a workspace on the host that is its parameter, or its parameter's first part.
template <typename Parameter>
class OnHost : public ::testing::TestWithParam<Parameter> {
protected:
    void SetUp() override {
        if (const std::string obstacle = host().imitate_in(here); !obstacle.empty()) {
            GTEST_SKIP() << obstacle;
        }
    }

    [[nodiscard]] const Host& host() const {
        if constexpr (std::is_same_v<Parameter, Host>) {
            return this->GetParam();
        } else {
            return std::get<0>(this->GetParam());
        }
    }

    Workspace here;
};

/// Names a test after its parameter's `name`, or its two parameters'.
struct ByName {
    template <typename Parameter>
    std::string operator()(const ::testing::TestParamInfo<Parameter>& info) const {
        if constexpr (requires { info.param.name; }) {
            return identifier(info.param.name);
        } else {
            return identifier(std::get<1>(info.param).name + "_" + std::get<0>(info.param).name);
        }
    }

    static std::string identifier(std::string name);
};

}  // namespace judge::test

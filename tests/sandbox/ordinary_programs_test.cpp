// What a beginner's program does on its author's computer must work in the sandbox too.
#include "tests/support/hosts.hpp"

namespace judge::test {
namespace {

class OrdinaryPrograms : public OnHost<Host> {};

TEST_P(OrdinaryPrograms, CopyLockMapAndAskForTheUser) {
    here.write_problem("", {{"1", {"", "ok\n"}}});
    for (const char* name : {"ordinary/chores.py", "ordinary/chores.c", "ordinary/chores.js"}) {
        const Outcome result = here.run(here.copy_program(name));
        EXPECT_EQ(result["/verdict"] + " " + result["/isolation"], "AC " + host().level) << name << result;
    }
}

TEST_P(OrdinaryPrograms, WhatStaysForbiddenIsNamed) {
    here.write_problem("", {{"1", {"", "ok\n"}}});
    for (const auto& [source, words] :
         {std::pair{"import os\nos.fork() or print('ok')", "does not allow starting other processes"},
          {"import socket\nsocket.socket()", "does not allow using the network"},
          {"open('/usr/out.txt', 'w')", "does not allow using files outside the working folder"}}) {
        EXPECT_THAT(here.run(here.write("a.py", source))["/doubts/0/message"], HasSubstr(words));
    }
}

INSTANTIATE_TEST_SUITE_P(Sandbox, OrdinaryPrograms, ::testing::ValuesIn(isolating_hosts()), ByName());

}  // namespace
}  // namespace judge::test

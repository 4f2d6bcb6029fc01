#include "judge/languages/class_file.hpp"

#include <cstdint>

#include "judge/base/errors.hpp"

namespace judge {
namespace {

/// The tags of section 4.4 of the JVM's specification.
enum class Tag : std::uint8_t {
    none = 0,
    text = 1,
    integer = 3,
    single = 4,
    long_integer = 5,
    double_precision = 6,
    class_name = 7,
    string = 8,
    field = 9,
    method = 10,
    interface_method = 11,
    name_and_type = 12,
    method_handle = 15,
    method_type = 16,
    dynamic = 17,
    invoke_dynamic = 18,
};

struct Constant {
    Tag tag = Tag::none;
    std::string_view text;
    std::size_t first = 0;  ///< These two are the numbers of other constants.
    std::size_t second = 0;
};

void require_of_class(bool holds) {
    if (!holds) {
        throw ValueError("this is not a Java class");
    }
}

class ConstantPool {
public:
    explicit ConstantPool(std::string_view bytes) : rest_(bytes) {
        require_of_class(take(8).starts_with("\xCA\xFE\xBA\xBE"));
        for (const std::size_t count = take_number(); constants_.size() < count;) {
            read_constant();
        }
        take(2);
        own_class_ = take_number();
    }

    [[nodiscard]] ClassFile contents() const {
        ClassFile file{.name = class_at(own_class_)};
        for (const Constant& constant : constants_) {
            if (constant.tag == Tag::text) {
                file.texts.emplace_back(constant.text);
            } else if (constant.tag >= Tag::field && constant.tag <= Tag::interface_method) {
                const Constant& member = at(constant.second, Tag::name_and_type);
                file.uses.push_back({.owner = class_at(constant.first),
                                     .name = text_at(member.first),
                                     .type = text_at(member.second)});
            }
        }
        return file;
    }

private:
    void read_constant() {
        Constant& constant = constants_.emplace_back(Constant{.tag = static_cast<Tag>(take(1).front())});
        switch (constant.tag) {
            case Tag::text: constant.text = take(take_number()); return;
            case Tag::class_name:
            case Tag::string:
            case Tag::method_type: constant.first = take_number(); return;
            case Tag::method_handle: take(3); return;
            case Tag::integer:
            case Tag::single:
            case Tag::field:
            case Tag::method:
            case Tag::interface_method:
            case Tag::name_and_type:
            case Tag::dynamic:
            case Tag::invoke_dynamic:
                constant.first = take_number();
                constant.second = take_number();
                return;
            case Tag::long_integer:
            case Tag::double_precision:
                take(8);
                constants_.emplace_back();  // These count for two.
                return;
            case Tag::none: break;
        }
        require_of_class(false);
    }

    std::string_view take(std::size_t count) {
        require_of_class(count <= rest_.size());
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::size_t take_number() {
        const std::string_view bytes = take(2);
        return std::size_t{static_cast<unsigned char>(bytes[0])} << 8U | static_cast<unsigned char>(bytes[1]);
    }

    [[nodiscard]] const Constant& at(std::size_t number, Tag tag) const {
        require_of_class(number < constants_.size() && constants_[number].tag == tag);
        return constants_[number];
    }

    /// Many constants can name one text, so a long one would multiply.
    [[nodiscard]] std::string text_at(std::size_t number) const {
        constexpr std::size_t longest_name = 1000;
        return std::string(at(number, Tag::text).text.substr(0, longest_name));
    }

    [[nodiscard]] std::string class_at(std::size_t number) const {
        return text_at(at(number, Tag::class_name).first);
    }

    std::string_view rest_;
    std::vector<Constant> constants_{1};  ///< They are numbered from 1.
    std::size_t own_class_ = 0;
};

}  // namespace

ClassFile read_class_file(std::string_view bytes) {
    return ConstantPool(bytes).contents();
}

}  // namespace judge

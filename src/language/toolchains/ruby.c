/* Ruby. Its here-documents and % literals are read as code. */
#include "language/toolchain.h"

static const struct enclosure ENCLOSURES[] = {
    {TOKEN_COMMENT, "#", .is_raw = true},
    {TOKEN_COMMENT, "=begin", "\n=end", .spans_lines = true, .is_raw = true},
    {TOKEN_STRING, "\"", "\"", .hole = "#{", .spans_lines = true},
    {TOKEN_STRING, "'", "'", .spans_lines = true},
    {TOKEN_STRING, "/", "/", .hole = "#{", .is_pattern = true},
    {0}};
static const struct syntax SYNTAX = {
    ENCLOSURES, .operators = "** **= <=> === =~ !~ .. ... :: => -> &. &&= ||=",
    .before_values = "if elsif unless while until when and or not return",
    .has_number_members = true};

#define CLASS " \\(([A-Z][A-Za-z0-9_:]*)\\)$"

static const struct trace_format TRACES[] = {
    {BY_PLACE, "^[^\t].*:[0-9]+:in [`'].*" CLASS, .name = CLASS,
     .message = ":in [`'][^']*': (.*) \\([^ ]*\\)$", .function = ":in [`']([^']*[ #.])?([^' #.]+)'",
     .place = "[^/ ]+\\.rb:[0-9]+", .thread = "terminated with exception"},
    {0}};

static const struct rule CRASHES[] = {
    {&FULL_STACK, "^SystemStackError:"},
    {&INPUT_FILE, "^Errno::ENOENT: .* - (.*)"},
    {&TOO_MUCH_MEMORY, "^NoMemoryError:"},
    {&PAST_THE_INPUT, "^EOFError:"},
    {&OTHER_FORM, "^ArgumentError: invalid value for"},
    {&BAD_INDEX, "^IndexError:"},
    {&MISSING_KEY, "^KeyError:"},
    {&ZERO_DIVISOR, "^ZeroDivisionError:"},
    {&MISSING_VALUE, "^NoMethodError: .* for nil|^(Type|Argument)Error: .*(nil|NilClass)"},
    {&UNKNOWN_NAME, "^(Name|NoMethod)Error:"},
    {&MISSING_MODULE, "^LoadError:"},
    {&WRONG_TYPE, "^TypeError:"},
    {&IMPOSSIBLE_SIZE, "^ArgumentError: (negative array size|array size too big)"},
    {0}};

const struct toolchain TOOLCHAIN_RUBY = {
    .names = {"ruby", "rb"},
    .extensions = {"rb"},
    .title = "Ruby",
    .seconds = {2, 1},
    .megabytes = {.plus = 512},
    .syntax = &SYNTAX,
    .tool = {"ruby",
             "ruby",
             {"-e", "puts 'is at ' + RbConfig.ruby"},
             "is at ",
             .suffix = "",
             .parts = {"share/rubygems"}},
    .runtimes = {"ruby"},
    .whole = {"solution.rb", NULL, "{tool} --disable-gems -W0 -c solution.rb",
              "{tool} -W0 {folder}/solution.rb"},
    .empty_program = "",
    .finds_sources = true,
    .traces = TRACES,
    .crashes = CRASHES,
    .error_place = ":([0-9]+):",
    .out_of_memory = {.pattern = "failed to allocate memory \\(NoMemoryError\\)\n"},
    .out_of_stack = "SystemStackError",
    .raising = "raise fail",
    .takes_odd_spaces = true,
};

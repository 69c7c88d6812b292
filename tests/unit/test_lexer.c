/* Sources as tokens. */
#include "language/toolchain.h"
#include "support/harness.h"

static struct arena arena;

static int release(void **state) {
    (void)state;
    arena_release(&arena);
    return 0;
}

/* Each token after a letter for its kind. */
static const char *spelt(const char *language, const char *source) {
    static const char LETTERS[] = "?wnsco/de";
    const char *all = "";
    for (const struct token *at =
             read_tokens(toolchain_named(language)->syntax, text_of(source), &arena);
         at->kind != TOKEN_END; at++) {
        all = must_format(&arena, "%s %c:%.*s", all, LETTERS[at->kind], (int)at->text.length,
                          at->text.bytes);
    }
    return all + (*all == ' ');
}

static const char *const SOURCES[][3] = {
    {"c", "a+++b>>=c->d", "w:a o:++ o:+ w:b o:>>= w:c o:-> w:d"},
    {"c", "1e-9+.5f-0xE+1.", "n:1e-9 o:+ n:.5f o:- n:0xE o:+ n:1."},
    {"c", "'\"' L\"a\\\"//\" '\\\\'", "c:'\"' s:L\"a\\\"//\" c:'\\\\'"},
    {"c", "// a\\\r\nb\r\nc/*/ */d", "/:// a\\\r\nb w:c /:/*/ */ w:d"},
    {"c", "/**/ # include <a//b.h>\nx#y", "/:/**/ d:# w:include s:<a//b.h> e: w:x o:# w:y"},
    {"c", "#define A \\\n 1\n#error it's", "d:# w:define w:A n:1 e: d:# w:error w:it c:'s e:"},
    {"c", "\"open\nx", "s:\"open w:x"},
    {"c++", "1'000'007 'a'", "n:1'000'007 c:'a'"},
    {"c++", "u8R\"x(\")\"\n)x\"; R\"(\\)\"", "s:u8R\"x(\")\"\n)x\" o:; s:R\"(\\)\""},
    {"c++", "std::a<=>값\u00a0b", "w:std o::: w:a o:<=> w:값 w:b"},
    {"python", "a//=2**1_0 # it's\\\nb", "w:a o://= n:2 o:** n:1_0 /:# it's\\ w:b"},
    {"python", "'''a\n'b'''or rb'\\''", "s:'''a\n'b''' w:or s:rb'\\''"},
    {"python", "f'{{a}}{d['k']:#>{w}}'", "s:f'{{a}}{ w:d o:[ s:'k' o:] s::#>{ w:w s:}}'"},
    {"python", "'{a}' if x else\\\n''", "s:'{a}' w:if w:x w:else s:''"},
    {"node", "`a${{b:`${c}`}.b}'`", "s:`a${ o:{ w:b o:: s:`${ w:c s:}` o:} o:. w:b s:}'`"},
    {"node", "a/b/c; s.split(/[/']\\//g)",
     "w:a o:/ w:b o:/ w:c o:; w:s o:. w:split o:( s:/[/']\\//g o:)"},
    {"node", "return /\"/; (a)/2n>>>b", "w:return s:/\"/ o:; o:( w:a o:) o:/ n:2n o:>>> w:b"},
    {"java", "\"\"\"\n\"a\"\\\"\"\"\">>>=1_0L", "s:\"\"\"\n\"a\"\\\"\"\"\" o:>>>= n:1_0L"},
    {"kotlin", "/*/**/*/\"${f(\"}\")}\"`a b`1..2.f",
     "/:/*/**/*/ s:\"${ w:f o:( s:\"}\" o:) s:}\" w:`a b` n:1 o:.. n:2 o:. w:f"},
    {"rust", "&'a r#\"\"\\\"# b'\"' 'x' 1.max",
     "o:& o:' w:a s:r#\"\"\\\"# c:b'\"' c:'x' n:1 o:. w:max"},
    {"go", "a:=`\\`&^'`'", "w:a o::= s:`\\` o:&^ c:'`'"},
    {"csharp", "@\"\\\"\"\"+$@\"{a:0}\"\"\"", "s:@\"\\\"\"\" o:+ s:$@\"{ w:a s::0}\"\"\""},
};

TEST(each_language_is_split_by_its_own_rules) {
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        assert_string_equal(spelt(SOURCES[i][0], SOURCES[i][1]), SOURCES[i][2]);
    }
}

TEST(a_token_knows_its_place_whatever_the_line_ends) {
    const struct token *code =
        read_code(toolchain_named("c")->syntax, text_of("/*\n*/\r\n\r L\"ab\""), &arena);
    assert_int_equal(code->line, 4);
    assert_int_equal(code->offset, 9);
    assert_true(same_text(code->content, text_of("ab")));
    assert_int_equal(code[1].kind, TOKEN_END);
}

TEST(any_piece_of_any_source_is_read_in_order_and_to_its_end) {
    for (size_t i = 0; i < COUNT_OF(SOURCES) * COUNT_OF(SOURCES); i++) {
        const struct syntax *syntax = toolchain_named(SOURCES[i / COUNT_OF(SOURCES)][0])->syntax;
        for (struct text piece = text_of(SOURCES[i % COUNT_OF(SOURCES)][1]); piece.length != 0;
             piece.length--) {
            const struct token *at = read_tokens(syntax, piece, &arena);
            for (; at->kind != TOKEN_END; at++) {
                assert_true(at->offset + at->text.length <= at[1].offset);
            }
            assert_int_equal(at->offset, piece.length);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_language_is_split_by_its_own_rules),
        cmocka_unit_test(a_token_knows_its_place_whatever_the_line_ends),
        cmocka_unit_test(any_piece_of_any_source_is_read_in_order_and_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}

from tests.text.markup.reading import prose


def test_a_statute_reads_as_it_is_printed():
    assert prose(
        "xml",
        "<LawBody><TOC><TOCLabel>目次</TOCLabel></TOC><ChapterTitle>第一章\u3000総則</ChapterTitle></LawBody>",
    ) == ["# 第一章\u3000総則"]
    assert prose(
        "xml",
        "<Article><ArticleCaption>（設置）</ArticleCaption><ArticleTitle>第三条</ArticleTitle>\n<Paragraph><ParagraphNum/><ParagraphSentence><Sentence>会を置く。</Sentence>\n<Sentence>ただし、<Ruby>岬<Rt>みさき</Rt></Ruby>を除く。</Sentence></ParagraphSentence></Paragraph><Paragraph><ParagraphNum>２</ParagraphNum><ParagraphSentence><Sentence>毎月開く。</Sentence></ParagraphSentence></Paragraph></Article>",
    ) == ["（設置）", "第三条 会を置く。ただし、岬を除く。", "２ 毎月開く。"]
    assert prose(
        "xml",
        "<LawBody><Item><ItemTitle>一</ItemTitle><ItemSentence><Column><Sentence>灯台</Sentence></Column><Column><Sentence>岬の塔をいう。</Sentence></Column></ItemSentence></Item>",
    ) == ["一 灯台 岬の塔をいう。"]


def test_unknown_elements_are_inline_beside_text():
    assert prose(
        "xml",
        "<?xml version='1.0'?><doc><名>甲</名><名>乙</名><s><x>丙</x>は<y>丁</y></s><s><![CDATA[<戊>]]></s></doc>",
    ) == ["甲", "乙", "丙は丁", "<戊>"]


def test_declared_entities_are_never_expanded():
    assert prose(
        "xml",
        '<!DOCTYPE d [\n<!ENTITY a "<b>&a;&a;</b>">\n<!ENTITY f SYSTEM "secret.txt">\n]><d>前&a;中&f;後</d>',
    ) == ["前■中■後"]

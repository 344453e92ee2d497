from tests.text.markup.reading import prose


def test_elements():
    assert prose(
        "html", "<!DOCTYPE html><title>題</title><P>地域<B>連携</B>\n 会議<p>次<br>行"
    ) == ["# 題", "地域連携会議", "次", "行"]
    assert prose("html", "<blockquote><p>引用</blockquote><table><tr><td>甲<td>乙</table>後") == [
        "> 引用",
        "| 甲",
        "| 乙",
        "後",
    ]
    assert prose("html", "<ruby>岬<rt>みさき</ruby>の&lt;灯&#21488;&gt;") == ["岬の<灯台>"]
    assert prose("html", '<a title="甲>乙">丙</a> 1 < 2') == ["丙 1 < 2"]


def test_what_is_not_prose():
    assert prose(
        "html", "<script>if (a<b) '<p>変数'</script><pre>符号</pre><!-- 注 -->本文<code>a</code>"
    ) == ["本文■"]
    assert prose("html", "本文<!-- 書きかけ\n<p>注") == ["本文"]

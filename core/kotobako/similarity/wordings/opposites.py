"""Words that say the opposite or the converse of each other, which vectors take for synonyms."""

from functools import cache

from kotobako.similarity.words import hash_of

# A line has the two poles of one contrast, as UniDic's lemmas. The lists are model-labelled.
_CONTRASTS = """
与える 及ぼす 齎す 授ける 施す 加える 贈る 渡す 遣る 呉れる 付与 授与 提供 支給 寄進 給う 負わせる | 受ける 被る 貰う 授かる 賜る 浴びる 頂く 受け取る 受領 享受 受容 受け入れる 負う 得る
得る 獲得 取得 手に入れる 勝ち取る 築く 確立 保つ 維持 守る 回復 取り戻す 取り留める 助ける 救う 有する 持つ | 失う 無くす 喪失 落とす 失墜 損なう 捨てる 放棄 欠く
上げる 差し上げる | 受ける 被る 貰う 頂く
失う 無くす 喪失 落とす 与える | 奪う 剥奪 没収 取り上げる 狙う
増える 増す 増やす 増加 増大 拡大 拡張 広げる 広がる 伸ばす 伸びる 強める 強まる 強化 高める 高まる 深める 深まる 激化 上昇 向上 上がる | 減る 減らす 減少 削減 縮小 狭める 縮める 縮む 弱める 弱まる 弱体 衰える 衰退 低下 下げる 下がる 薄れる 削ぐ 抑える 緩和 失う 解消
始める 始まる 開始 開く 起こす 起こる 起きる 生ずる 発生 起動 | 終える 終わる 終了 閉じる 閉める 止める 止まる 停止 中止 鎮圧 鎮める 収まる 解決 平定
作る 建てる 築く 建設 建立 設ける 設置 創設 作成 追加 結ぶ 締結 制定 | 壊す 破壊 破却 廃止 廃する 削除 消す 破棄 破る 解消 断つ 焼く 焼失 攻める 解除
勝つ 勝利 成功 破る | 負ける 敗れる 敗北 失敗 大敗 敗戦
勝利 大勝 | 敗北 敗戦 大敗
従う 守る 遵守 賛成 支持 認める 許す 許可 承認 | 背く 逆らう 違反 反する 反対 拒む 拒否 禁ずる 禁止 否定 無視
出す 送る 送信 派遣 下す 発する 出力 輸出 | 受ける 受け取る 受信 迎える 入力 輸入
有る 存在 | 無い
買う 購入 | 売る 販売
貸す | 借りる
教える | 学ぶ 習う
就く 就任 | 辞する 退く 辞任 辞める
大きい 大きな 多い 高い 強い 長い 深い 広い 重い 多大 重大 | 小さい 小さな 少ない 低い 弱い 短い 浅い 狭い 軽い 薄い 僅か
良い 有効 | 悪い 無効
新しい | 古い
早い 速い | 遅い
give exert grant provide cause inflict pay send issue dispatch lend sell teach | receive get obtain suffer sustain accept borrow buy learn
gain obtain get acquire win keep maintain | lose abandon
increase expand raise rise strengthen improve grow | decrease reduce lower fall weaken decline
start begin open | end finish stop close
build construct create establish found make conclude sign add | destroy abolish demolish break burn attack remove delete
solve resolve settle | cause create pose
obey follow accept allow support | violate refuse reject forbid oppose ignore
big large great high strong heavy long deep major important close good | small little low weak light short shallow minor slight distant bad poor
"""  # noqa: E501


def opposites_of(lemma: int) -> frozenset[int]:
    """The opposites of a lemma. Both are given as hashes."""
    return _opposites().get(lemma, frozenset())


@cache
def _opposites() -> dict[int, frozenset[int]]:
    opposites: dict[int, frozenset[int]] = {}
    for line in _CONTRASTS.strip().splitlines():
        one, other = (frozenset(map(hash_of, pole.split())) for pole in line.split("|"))
        for pole, opposite in ((one, other), (other, one)):
            opposites |= {lemma: opposite | opposites.get(lemma, frozenset()) for lemma in pole}
    return opposites

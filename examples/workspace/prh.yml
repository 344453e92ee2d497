version: 1
rules:
  - expected: ウェブサイト
    patterns: [ホームページ, Webサイト]
    prh: 広報の手引きに合わせる。

shelf-unreachable = そのゲームはブラウザの予備ストレージにありますが、応答がありません。Table Readのほかのタブを閉じて、再読み込みしてください。
save-misfiled = 壊れています。別のゲームの場所に保存されています。
card-unreadable = スマホで書いたキャラクターですが、壊れているか、もっと新しいTable Readで作られています。

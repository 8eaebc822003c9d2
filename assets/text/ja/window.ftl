### ウィンドウに出るお知らせ。

RunnerMessage =
    .NoRoomToTurn = 回転すると、選択範囲が盤に入りません
    .NothingToTrack = 追いかけられる宇宙船がありません。1つだけ選択してください
    .NoFolder = フォルダーをたどるには、先にファイルを開いてください
    .NoMoreFiles = この方向には、もうパターンのファイルがありません
    .Wrote = {$path}に保存しました
    .CopiedCells = {GROUPED($cells)}個のセルをRLEでコピーしました
    .CutCells = {GROUPED($cells)}個のセルをRLEでカットしました
    .TooManyToCopy = {GROUPED($cells)}個のセルはクリップボードには多すぎます。macrocellで書き出してください
    .CopiedCommandLine = コピーしました：`{$line}`
    .NoCommandLine = 貼り付けたり、かいたり、途中で設定を変えたりした実行は、コマンドでは再現できません。
        保存して、そのセーブデータを実行してください
    .Clipboard = クリップボード
    .PastedTitle = 貼り付けたパターン
    .PastedNothing = 貼り付けたパターンにはセルがありません
    .PastedAsWorld = パターンには別のルールか盤面が必要なので、新しい世界として開きました。「戻す」で戻れます
    .EditsKept = 最初のステップの前にかいたものを残して、最初から始めました。元の世界は「世界」メニューにあります
    .EditNotKept = 最初のステップの前にかいたものの一部は、新しい始めの状態に合いません：{$cause}
    .Died = {$cause}ステップ{GROUPED($tick)}までのできごとです。
    .Vanished = もうこの世界にはいません。
    .AutosavingTo = 終了するまで、{$folder}に自動保存します。「ファイル」の「最近のファイル」から開けます
    .AutosaveUnreadable = 読めない自動保存データがあるので、そのままにしてあります：{$cause}
    .AutosaveRescued = 自動保存できませんでした：{$cause}。作業は代わりに{$paths}に保存しました。安全な場所に移してください
    .AutosaveLost = 自動保存できなかったので、最新の作業は保存されていません：{$cause}
    .PreferencesUnreadable = {$cause}。このファイルを直すか消すまで、環境設定は保存されません
    .PreferencesUnwritable = 環境設定を保存できません：{$cause}

### 창의 실행기가 알리는 말.

RunnerMessage =
    .NoRoomToTurn = 돌리면 선택 영역이 판에 들어가지 않습니다
    .NothingToTrack = 따라갈 우주선이 없습니다. 하나만 선택하세요
    .NoFolder = 폴더를 넘겨 보려면 먼저 파일을 여세요
    .NoMoreFiles = 이 방향에는 패턴 파일이 더 없습니다
    .Wrote = {$path}에 저장했습니다
    .CopiedCells = 세포 {GROUPED($cells)}개를 RLE로 복사했습니다
    .CutCells = 세포 {GROUPED($cells)}개를 RLE로 잘라 냈습니다
    .TooManyToCopy = 세포 {GROUPED($cells)}개는 클립보드에 담기에 너무 많습니다. macrocell로 내보내세요
    .CopiedCommandLine = 복사함: `{$line}`
    .NoCommandLine = 붙여 넣었거나, 그렸거나, 도중에 설정을 바꾼 실행은 명령어로 재현할 수 없습니다. 저장한 뒤 그 파일을
        실행하세요
    .Clipboard = 클립보드
    .PastedTitle = 붙여 넣은 패턴
    .PastedNothing = 붙여 넣은 패턴에 세포가 없습니다
    .PastedAsWorld = 패턴에 다른 규칙이나 판이 필요해서 별도의 세계로 열었습니다. 실행을 취소하면 돌아갑니다
    .EditsKept = 첫 스텝 전에 그린 것을 남긴 채 다시 시작했습니다. 원래 세계는 예제 메뉴에 있습니다
    .EditNotKept = 첫 스텝 전에 그린 것 중 일부가 새 처음 상태에 맞지 않습니다: {$cause}
    .Died = {$cause} 스텝 {GROUPED($tick)} 또는 그 전의 일입니다.
    .Vanished = 이제 이 세계에 없습니다.
    .AutosavingTo = 종료할 때까지 {$folder}에 자동 저장합니다. 파일 메뉴의 최근 파일에서 볼 수 있습니다
    .AutosaveUnreadable = 자동 저장 파일 하나를 읽을 수 없어 그대로 두었습니다: {$cause}
    .AutosaveRescued = 자동 저장에 실패했습니다: {$cause}. 작업은 대신 {$paths}에 있으니 안전한 곳으로 옮기세요
    .AutosaveLost = 자동 저장에 실패해서 최근 작업이 저장되지 않았습니다: {$cause}
    .PreferencesUnreadable = {$cause}. 파일을 고치거나 지울 때까지 환경 설정이 저장되지 않습니다
    .PreferencesUnwritable = 환경 설정이 저장되지 않습니다: {$cause}

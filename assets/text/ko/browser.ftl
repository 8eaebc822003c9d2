menu-all = 메뉴 ⏷
play-more = 더 보기 ⏶
select-all = 모두 선택
chooser-download = 내려받기
panel =
    .tools = 도구
    .lesson = 수업
    .fold = {$name} 숨기기
    .unfold = {$name} 보이기

share = 공유
    .tip = 지금의 세계 또는 이 수업을 여는 링크를 복사합니다
share-copied = 링크를 복사했습니다.
share-as-file = 파일로 저장

LinkError =
    .Place = 링크
    .NoWorld = 세계가 지정되지 않았습니다. 중간에 잘렸을 수 있습니다. `source=` 또는 `world=`가 필요합니다
    .Twice = `{$key}`: 두 번 나옵니다. 하나만 남기세요
    .BothKinds = `source=`와 `world=`가 모두 있습니다. 하나만 남기세요
    .NotAlone = `{$key}`: 공유된 세계나 수업은 바꿀 수 없습니다. 빼 주세요
    .BadSeed = `{$text}`: 시드가 아닙니다. 정수를 쓰세요
    .Damaged = 손상되었거나 잘렸습니다. 다시 받아서 끝까지 복사하세요
    .Newer = 더 새로운 Biotope에서 만든 것입니다. 온라인에서 페이지를 새로 고치세요
    .TooLarge = 링크에는 최대 {$megabytes} MB까지 담을 수 있습니다. 파일로 공유하세요
    .TooLong = 링크로 만들기에는 너무 깁니다({GROUPED($characters)}자, 최대 {GROUPED($most)}자). 파일로 공유하세요

StorageError =
    .Full = 브라우저 저장 공간이 가득 찼습니다. 작업을 남기려면 파일로 저장하세요
    .Forbidden = 브라우저가 저장을 허용하지 않습니다. 작업을 남기려면 파일로 저장하세요
    .Damaged = 브라우저에 저장된 내용이 손상되었습니다
file-share = 링크로 공유

### 파일 쓰기.

Writing = {$path}에 쓸 수 없습니다

DiskError =
    .NotAFile = 폴더나 장치입니다. 파일을 지정하세요
    .NoFolder = {$folder} 폴더가 없습니다. 먼저 만드세요
    .LinkLoop = 심볼릭 링크가 서로를 가리키며 맴돕니다
    .Locked = 실행 중인 실험이나 다른 프로그램이 파일을 잠갔습니다. 끝나기를 기다리거나 다른 파일을 지정하세요

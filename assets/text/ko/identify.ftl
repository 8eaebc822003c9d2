### 생명 게임 패턴의 판별 결과.

identity =
    .gun = 주기 {$period}의 총
    .puffer = 주기 {$period}의 퍼퍼, {$speed} 속도로 {$direction}으로 이동
    .rake = 주기 {$period}의 레이크, {$speed} 속도로 {$direction}으로 이동
    .still-life = 정물
    .oscillator = 주기 {$period}의 진동자
    .spaceship = 주기 {$period}의 우주선, {$speed} 속도로 {$direction}으로 이동
    .dies = {$generation}세대에 사라짐
    .settles = {$generation}세대에 안정됨
    .unknown = 알 수 없음

identity-detail =
    .named = {$behaviour}: {$name} ({$detail})
    .unnamed = {$behaviour}: {$detail}

# 모두 "쪽"으로 끝나야 위의 "으로"와 맞습니다.
identity-direction =
    .north = 북쪽
    .north-east = 북동쪽
    .east = 동쪽
    .south-east = 남동쪽
    .south = 남쪽
    .south-west = 남서쪽
    .west = 서쪽
    .north-west = 북서쪽

IdentityNote =
    .PastLimit = 한도인 {$limit}세대 안에 안정되지도 반복되지도 않습니다
    .TooLarge = 너무 커져서 한도인 {$limit}세대까지 따라갈 수 없습니다
    .NeedsEdges = 판의 가장자리가 있어야 하는 물체라서 셀 수 없습니다
    .DyingCells = 죽어 가는 세포가 있는 물체는 apgcode가 없어서 세지 않습니다
    .NoObjects = 이 규칙에서는 물체에 apgcode가 없어서 세지 않습니다

IdentifyError =
    .Stopped = 결과가 나오기 전에 중지했습니다
    .TooVast = 패턴이 너무 넓어서 판별할 수 없습니다. 일부만 선택하세요
    .OtherModel = 생명 게임의 패턴만 판별할 수 있습니다. `{$name}`의 모델은 {$model}입니다
    .Flashing = {$rule} 규칙은 B0 때문에 배경이 깜박여서 패턴을 판별할 수 없습니다

# apgcode별 이름.
object-name =
    .xs4_33 = 블록
    .xs4_252 = 통
    .xs5_253 = 보트
    .xs6_696 = 벌집
    .xs6_356 = 배
    .xs6_25a4 = 바지선
    .xs6_bd = 뱀
    .xs6_39c = 항공 모함
    .xs7_2596 = 빵
    .xs7_25ac = 긴 보트
    .xs7_178c = 먹보
    .xs7_3lo = 긴 뱀
    .xs8_6996 = 연못
    .xs8_69ic = 망고
    .xs8_35ac = 긴 배
    .xs8_25ak8 = 긴 바지선
    .xs8_3pm = 곤봉
    .xs8_178k8 = 꼬리 달린 통
    .xs8_312ko = 카누
    .xs9_4aar = 모자
    .xs9_31ego = 적분 기호
    .xs9_178ko = 꼬리 달린 트랜스 보트
    .xs9_178kc = 꼬리 달린 시스 보트
    .xs9_25ako = 아주 긴 보트
    .xs10_32qr = 탁자 위의 블록
    .xs10_g8o652z01 = 맞댄 보트
    .xs10_35ako = 아주 긴 배
    .xs11_g8o652z11 = 맞댄 보트와 배
    .xs11_g0s453z11 = 일레브너
    .xs12_g8o653z11 = 맞댄 배
    .xs14_g88m952z121 = 빵집 반쪽
    .xs14_69bqic = 클립
    .xs14_g88b96z123 = 큰 S
    .xs16_g88m996z1221 = 쌍연못
    .xp2_7 = 깜빡이
    .xp2_7e = 두꺼비
    .xp2_318c = 등대
    .xp2_2a54 = 시계
    .xp2_31ago = 바이폴
    .xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 = 펄서
    .xp4_37bkic = 곰팡이
    .xp5_idiidiz01w1 = 팔각형 2
    .xp8_gk2gb3z11 = 8자
    .xp8_4b23021eaz57840c4d2 = 콕의 은하
    .xp14_j9d0d9j = 곡예사
    .xp15_4r4z4r4 = 펜타데카슬론
    .xp30_w33z8kqrqk8zzzx33 = 여왕벌 셔틀
    .xp30_w33z8kqrqk8zzzw33 = 여왕벌 셔틀
    .xq4_153 = 글라이더
    .xq4_6frc = 소형 우주선
    .xq4_27dee6 = 중형 우주선
    .xq4_27deee6 = 대형 우주선
    .xq7_3nw17862z6952 = 게으름뱅이
    .xq7_7dfxg88gxfd7zw123u2222u321 = 위켄더
    .xq10_o5995ozes88sezw33 = 코퍼헤드

## How worlds are drawn

view-reduced-motion = 움직임 줄이기
    .tip = 생물이 칸에서 칸으로 바로 이동하며, 반짝이거나 흐려지지 않습니다
minimap = 세계 지도
    .tip = 클릭하거나 드래그하면 그곳을 보여 줍니다
help-shades = 생물은 자신의 밝기로 그려지며, 밝기가 같은 물에서는 잘 보이지 않습니다. 빠른 생물은 날씬하고 느린 생물은 통통합니다.

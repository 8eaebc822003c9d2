compare = 두 실행 나란히 보기
    .tip = 한 가지만 바꾼 두 번째 실행이 함께 진행됩니다
compare-end = 비교 끝내기
compare-change = 두 번째에서 바꿀 것
    .tip = 편집을 포함해 나머지는 모두 같습니다
compare-behind = 따라가는 중: {GROUPED($tick)}
compare-dashed = 점선: {$difference}

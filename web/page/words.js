// The few words that the page shows when the game can't. The translations were made by a model.

const ENGLISH = {
  loading: "Small worlds with simple rules are on their way…",
  webgl: "Biotope needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.",
  old: "This browser is too old for Biotope, which needs WebAssembly with vector instructions. Update it, or try another.",
  download: "Biotope could not be downloaded. Check the connection.",
  memory: "Biotope ran out of memory. Try a smaller world.",
  fault: "Biotope has stopped on a fault of its own.",
  graphics: "The browser took the graphics away from Biotope.",
  kept: "Your world is kept as it was at its last autosave.",
  again: "Go on",
  copy: "Copy this:",
  paste: "Paste a pattern or a link here:",
  unreadable: "the browser could not read it. Choose a file, not a folder.",
};

/** @typedef {keyof typeof ENGLISH} Key */

/** @type {Record<string, Record<Key, string>>} */
const WORDS = {
  en: ENGLISH,
  fr: {
    loading: "De petits mondes aux règles simples arrivent…",
    webgl: "Biotope a besoin de WebGL 2, absent ou désactivé dans ce navigateur. Activez l’accélération matérielle ou essayez un autre navigateur.",
    old: "Ce navigateur est trop ancien pour Biotope, qui a besoin de WebAssembly avec instructions vectorielles. Mettez-le à jour ou essayez-en un autre.",
    download: "Biotope n’a pas pu être téléchargé. Vérifiez la connexion.",
    memory: "Biotope a manqué de mémoire. Essayez un monde plus petit.",
    fault: "Biotope s’est arrêté sur une erreur interne.",
    graphics: "Le navigateur a retiré l’affichage graphique à Biotope.",
    kept: "Votre monde est conservé tel qu’à sa dernière sauvegarde automatique.",
    again: "Continuer",
    copy: "Copiez ceci :",
    paste: "Collez ici un motif ou un lien :",
    unreadable: "le navigateur n’a pas pu le lire. Choisissez un fichier, pas un dossier.",
  },
  ja: {
    loading: "単純なルールで動く小さな世界を読み込んでいます…",
    webgl: "Biotope には WebGL 2 が必要ですが、このブラウザーでは使えません。ハードウェアアクセラレーションを有効にするか、別のブラウザーをお試しください。",
    old: "このブラウザーは古すぎます。Biotope にはベクトル命令つきの WebAssembly が必要です。更新するか、別のブラウザーをお試しください。",
    download: "Biotope をダウンロードできませんでした。接続を確認してください。",
    memory: "メモリが足りなくなりました。もっと小さな世界でお試しください。",
    fault: "内部エラーのため Biotope が停止しました。",
    graphics: "ブラウザーが Biotope の描画を停止しました。",
    kept: "世界は最後の自動保存の状態で残っています。",
    again: "続ける",
    copy: "これをコピーしてください：",
    paste: "パターンかリンクをここに貼り付けてください：",
    unreadable: "ブラウザーが読み込めませんでした。フォルダーではなくファイルを選んでください。",
  },
  ko: {
    loading: "단순한 규칙으로 움직이는 작은 세계를 불러오는 중…",
    webgl: "Biotope에는 WebGL 2가 필요하지만 이 브라우저에서는 쓸 수 없습니다. 하드웨어 가속을 켜거나 다른 브라우저를 사용해 보세요.",
    old: "브라우저가 너무 오래되었습니다. Biotope에는 벡터 명령을 지원하는 WebAssembly가 필요합니다. 업데이트하거나 다른 브라우저를 사용해 보세요.",
    download: "Biotope를 내려받지 못했습니다. 연결을 확인하세요.",
    memory: "메모리가 부족합니다. 더 작은 세계로 해 보세요.",
    fault: "내부 오류로 Biotope가 멈췄습니다.",
    graphics: "브라우저가 Biotope의 그래픽을 중단했습니다.",
    kept: "세계는 마지막 자동 저장 상태로 남아 있습니다.",
    again: "계속",
    copy: "이 내용을 복사하세요:",
    paste: "패턴이나 링크를 여기에 붙여 넣으세요:",
    unreadable: "브라우저가 읽지 못했습니다. 폴더가 아니라 파일을 고르세요.",
  },
};

/**
 * Takes the first of these that the page has words in.
 * @param {string[]} codes
 * @returns {void}
 */
export function setLanguage(...codes) {
  const known = codes.map((code) => code.slice(0, 2).toLowerCase()).find((code) => code in WORDS);
  document.documentElement.lang = known ?? "en";
}

/**
 * @param {Key} key
 * @returns {string}
 */
export function say(key) {
  return WORDS[document.documentElement.lang][key];
}

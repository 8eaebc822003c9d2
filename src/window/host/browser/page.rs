//! The functions of `web/page/services.js`, which describes them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./services.js")]
extern "C" {
    #[wasm_bindgen(js_name = readStored, catch)]
    pub fn read_stored(path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = store, catch)]
    pub fn store(path: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeStored, catch)]
    pub fn remove_stored(path: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = listStored, catch)]
    pub fn list_stored(folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(js_name = isQuotaError)]
    pub fn is_quota_error(error: &JsValue) -> bool;

    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    pub fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(png: &[u8]);
    #[wasm_bindgen(js_name = askToPaste)]
    pub fn ask_to_paste();
    #[wasm_bindgen(js_name = typeAt)]
    pub fn type_at(x: f32, y: f32);
    #[wasm_bindgen(js_name = stopTyping)]
    pub fn stop_typing();

    pub fn address() -> String;
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = showTitle)]
    pub fn show_title(title: &str, language: &str);
    #[wasm_bindgen(js_name = pumpIn)]
    pub fn pump_in(milliseconds: f64);
    #[wasm_bindgen(js_name = notePanic)]
    pub fn note_panic(message: &str);
    #[wasm_bindgen(js_name = noteAutosave)]
    pub fn note_autosave(path: &str);
}

"""Putting the window into a language."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from viewer.bundled import RESOURCES
from viewer.language import ENGLISH, language_for, set_language
from viewer.ui.logview.paint.metrics import CHINESE_FAMILIES


def window_language(chosen: str) -> str:
    """The language that was chosen, or else the system's."""
    return language_for([chosen, *QLocale.system().uiLanguages()]) or ENGLISH


def install_language(application: QApplication, chosen: str) -> None:
    """Translate the widgets that are made from now on."""
    language = window_language(chosen)
    set_language(language)
    # Qt picks the font for Han characters by this, and their shapes differ between countries.
    QLocale.setDefault(QLocale.system() if language == window_language("") else QLocale(language))
    if (font := _font_for(language)) != application.font():
        application.setFont(font)
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    of_qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", of_qt), ("window", str(RESOURCES / "translations"))):
        translator = QTranslator(application)
        if translator.load(f"{name}_{language}", folder):
            application.installTranslator(translator)


def _font_for(language: str) -> QFont:
    """The system's font, unless it lacks Chinese. Rows sized for it would clip the fallback's."""
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    chinese = QFontDatabase.WritingSystem.SimplifiedChinese
    if language == "zh_CN" and chinese not in QFontDatabase.writingSystems(
        QFontInfo(font).family()
    ):
        font.setFamilies([*CHINESE_FAMILIES, *font.families()])
    return font

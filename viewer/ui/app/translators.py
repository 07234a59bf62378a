"""Putting the window into a language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from viewer.bundled import RESOURCES
from viewer.language import ENGLISH, language_for, set_language


def window_language(chosen: str) -> str:
    """The language that was chosen, or else the system's."""
    return language_for([chosen, *QLocale.system().uiLanguages()]) or ENGLISH


def install_language(application: QCoreApplication, chosen: str) -> None:
    """Translate the widgets that are made from now on."""
    language = window_language(chosen)
    set_language(language)
    # Qt picks the font for Han characters by this, and their shapes differ between countries.
    QLocale.setDefault(QLocale.system() if language == window_language("") else QLocale(language))
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    of_qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", of_qt), ("window", str(RESOURCES / "translations"))):
        translator = QTranslator(application)
        if translator.load(f"{name}_{language}", folder):
            application.installTranslator(translator)

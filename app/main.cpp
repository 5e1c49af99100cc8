#include "app/commands/program.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationVersion(QStringLiteral(KAMURO_VERSION));
    return kamuro::runProgram(argc, argv);
}
